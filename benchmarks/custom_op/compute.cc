// Prints, for each shape, the nanoseconds that OpKernel::Compute takes with the
// shim and with the hand-written kernel. Fails if the shim copies a tensor.
//
//   compute LIBRARY...

#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <memory>
#include <vector>

#include "tensorflow/core/framework/device.h"
#include "tensorflow/core/framework/device_factory.h"
#include "tensorflow/core/framework/node_def_util.h"
#include "tensorflow/core/framework/op_kernel.h"
#include "tensorflow/core/public/session_options.h"
#include "tensorflow/core/public/version.h"

namespace {

namespace tf = ::tensorflow;

// A kernel with its input, called with nothing of the eager runtime around it.
class Call {
 public:
  Call(tf::Device* device, const char* op, tf::Tensor* input) : input_(input) {
    tf::NodeDef node;
    node.set_op(op);
    node.add_input("x");
    if (node.op() != "Addresses") tf::AddNodeAttr("factor", 1.5f, &node);
    absl::Status status;
    kernel_ =
        tf::CreateOpKernel(tf::DEVICE_CPU, device, device->GetAllocator({}),
                           node, TF_GRAPH_DEF_VERSION, &status);
    TF_CHECK_OK(status);
    params_.op_kernel = kernel_.get();
    params_.device = device;
    params_.inputs = {&input_, 1};
    params_.output_attr_array = &output_attributes_;
  }

  tf::Tensor Output() {
    tf::OpKernelContext context(&params_, 1);
    kernel_->Compute(&context);
    TF_CHECK_OK(context.status());
    return *context.mutable_output(0);
  }

  [[gnu::noinline]] double Nanoseconds(int calls) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < calls; ++i) {
      tf::OpKernelContext context(&params_, 1);
      kernel_->Compute(&context);
    }
    const auto elapsed = std::chrono::steady_clock::now() - start;
    return std::chrono::duration<double, std::nano>(elapsed).count() / calls;
  }

 private:
  tf::TensorValue input_;
  tf::AllocatorAttributes output_attributes_;
  std::unique_ptr<tf::OpKernel> kernel_;
  tf::OpKernelContext::Params params_;
};

double Median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

void CheckNoCopy(tf::Device* device, tf::Tensor* input) {
  const tf::Tensor seen = Call(device, "Addresses", input).Output();
  CHECK_EQ(seen.flat<int64_t>()(0), reinterpret_cast<intptr_t>(input->data()));
  CHECK_EQ(seen.flat<int64_t>()(1), reinterpret_cast<intptr_t>(seen.data()));
}

void Compare(tf::Device* device, const char* name,
             const tf::TensorShape& shape) {
  tf::Tensor input(tf::DT_FLOAT, shape);
  input.flat<float>().setRandom();
  CheckNoCopy(device, &input);
  Call shim(device, "ShimScale", &input);
  Call handwritten(device, "HandwrittenScale", &input);
  CHECK(shim.Output().tensor_data() == handwritten.Output().tensor_data());

  const int calls = 2'000'000 / (input.NumElements() + 200) + 1;
  std::vector<double> ours, theirs;
  for (int round = 0; round < 301; ++round) {
    ours.push_back(shim.Nanoseconds(calls));
    theirs.push_back(handwritten.Nanoseconds(calls));
  }
  std::printf("%s\t%f\t%f\n", name, Median(ours), Median(theirs));
}

}  // namespace

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) CHECK(dlopen(argv[i], RTLD_NOW)) << dlerror();
  const std::unique_ptr<tf::Device> device =
      tf::DeviceFactory::NewDevice("CPU", {}, "/job:local/replica:0/task:0");
  Compare(device.get(), "a scalar", {});
  Compare(device.get(), "2 x 3 x 4 elements", {2, 3, 4});
  Compare(device.get(), "a million elements", {1000, 1000});
}
