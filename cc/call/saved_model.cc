// Loads a SavedModel and runs its signatures.

#include <deque>
#include <map>
#include <unordered_set>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "cc/call/error.h"
#include "cc/call/tensor.h"
#include "tensorflow/cc/saved_model/loader.h"
#include "tensorflow/core/framework/tensor_util.h"

namespace tfops::call {

template <typename T>
std::map<std::string_view, const T*> Sorted(
    const tf::protobuf::Map<std::string, T>& entries) {
  std::map<std::string_view, const T*> sorted;
  for (const auto& [name, value] : entries) sorted[name] = &value;
  return sorted;
}

// A signature's inputs or its outputs.
struct Tensors {
  explicit Tensors(
      const tf::protobuf::Map<std::string, tf::TensorInfo>& entries) {
    for (const auto& [name, info] : Sorted(entries)) {
      std::vector<ptrdiff_t>& sizes = dimensions.emplace_back();
      for (const auto& dim : info->tensor_shape().dim()) {
        sizes.push_back(dim.size());
      }
      const bool has_rank =
          info->has_tensor_shape() && !info->tensor_shape().unknown_rank();
      // TensorFlow 1 models may name a variable, whose dtype is a reference.
      specs.push_back({ToBytes(name), tf::BaseType(info->dtype()), sizes.data(),
                       has_rank ? static_cast<ptrdiff_t>(sizes.size()) : -1});
      infos.push_back(info);
    }
  }

  std::deque<std::vector<ptrdiff_t>> dimensions;
  std::vector<TFO_TensorSpec> specs;
  std::vector<const tf::TensorInfo*> infos;
};

bool Fits(const tf::Tensor& tensor, const TFO_TensorSpec& spec) {
  if (tensor.dtype() != spec.dtype) return false;
  if (spec.rank < 0) return true;
  if (tensor.dims() != spec.rank) return false;
  for (int axis = 0; axis < spec.rank; ++axis) {
    const ptrdiff_t size = spec.dimensions[axis];
    if (size >= 0 && size != tensor.dim_size(axis)) return false;
  }
  return true;
}

class Signature {
 public:
  Signature(std::string_view name, const tf::SignatureDef& def)
      : name_(name),
        def_(def),
        inputs_(def.inputs()),
        outputs_(def.outputs()) {}

  TFO_Signature Describe() const {
    return {ToBytes(name_), inputs_.specs.data(),
            static_cast<ptrdiff_t>(inputs_.specs.size()), outputs_.specs.data(),
            static_cast<ptrdiff_t>(outputs_.specs.size())};
  }

  absl::Status Run(tf::Session& session, TFO_Tensor* const* inputs,
                   TFO_Tensor** outputs) {
    absl::call_once(prepared_, [&] { callable_ = MakeCallable(session); });
    TF_RETURN_IF_ERROR(callable_.status());
    std::vector<tf::Tensor> feeds(inputs_.specs.size());
    for (size_t i = 0; i < feeds.size(); ++i) {
      TF_RETURN_IF_ERROR(Feed(i, inputs[i], feeds[i]));
    }
    std::vector<tf::Tensor> fetched;
    TF_RETURN_IF_ERROR(
        session.RunCallable(*callable_, feeds, &fetched, nullptr));
    for (size_t i = 0; i < fetched.size(); ++i) {
      const tf::TensorInfo& info = *outputs_.infos[i];
      TF_RETURN_IF_ERROR(CheckOutput(tf::BaseType(info.dtype()), fetched[i]));
      // A reference is the variable's own buffer, which later runs overwrite.
      if (tf::IsRefType(info.dtype())) {
        fetched[i] = tf::tensor::DeepCopy(fetched[i]);
      }
    }
    for (tf::Tensor& output : fetched) {
      *outputs++ = new TFO_Tensor(std::move(output));
    }
    return absl::OkStatus();
  }

 private:
  absl::StatusOr<tf::Session::CallableHandle> MakeCallable(
      tf::Session& session) const {
    tf::CallableOptions options;
    for (const Tensors* side : {&inputs_, &outputs_}) {
      for (size_t i = 0; i < side->infos.size(); ++i) {
        const std::string& tensor = side->infos[i]->name();
        if (tensor.empty()) {
          return absl::UnimplementedError(
              absl::StrCat("'", ToView(side->specs[i].name), "' of signature '",
                           name_, "' is not a dense tensor."));
        }
        side == &inputs_ ? options.add_feed(tensor) : options.add_fetch(tensor);
      }
    }
    tf::Session::CallableHandle callable;
    TF_RETURN_IF_ERROR(session.MakeCallable(options, &callable));
    return callable;
  }

  absl::Status Feed(size_t index, TFO_Tensor* given, tf::Tensor& feed) const {
    const TFO_TensorSpec& spec = inputs_.specs[index];
    const auto refuse = [&](const auto&... cause) {
      return absl::InvalidArgumentError(
          absl::StrCat("Input '", ToView(spec.name), "' of signature '", name_,
                       "' ", cause...));
    };
    if (given != nullptr) {
      if (given->symbol() != nullptr) return SymbolicTensorError();
      feed = given->Host();
    } else {
      const auto fallback =
          def_.defaults().find(std::string(ToView(spec.name)));
      if (fallback == def_.defaults().end() ||
          !feed.FromProto(fallback->second)) {
        return refuse("is missing.");
      }
    }
    if (Fits(feed, spec)) return absl::OkStatus();
    const tf::TensorInfo& info = *inputs_.infos[index];
    return refuse("must be ", tf::DataTypeString(info.dtype()), " of shape ",
                  tf::PartialTensorShape::DebugString(info.tensor_shape()),
                  ", not ", tf::DataTypeString(feed.dtype()), " of shape ",
                  feed.shape().DebugString(), ".");
  }

  const std::string_view name_;
  const tf::SignatureDef& def_;
  const Tensors inputs_;
  const Tensors outputs_;
  absl::once_flag prepared_;
  absl::StatusOr<tf::Session::CallableHandle> callable_;
};

}  // namespace tfops::call

using namespace tfops::call;

struct TFO_Model {
  absl::Status Named(const absl::Status& status) const {
    if (status.ok()) return status;
    return absl::Status(status.code(), absl::StrCat("SavedModel '", path,
                                                    "': ", status.message()));
  }

  std::string path;
  tf::SavedModelBundleLite bundle;
  std::deque<Signature> signatures;
};

TFO_Error* TFO_ModelLoad(const char* path, const char* comma_separated_tags,
                         TFO_Model** model) {
  return Guard("", [&]() -> absl::Status {
    auto loaded = std::make_unique<TFO_Model>();
    const std::unordered_set<std::string> tags =
        absl::StrSplit(comma_separated_tags, ',', absl::SkipEmpty());
    loaded->path = path;
    TF_RETURN_IF_ERROR(loaded->Named(tf::LoadSavedModel(
        tf::SessionOptions(), tf::RunOptions(), path, tags, &loaded->bundle)));
    for (const auto& [name, def] : Sorted(loaded->bundle.GetSignatures())) {
      // The loader has already run TensorFlow's own `__saved_model_init_op`.
      if (!absl::StartsWith(name, "__saved_model_")) {
        loaded->signatures.emplace_back(name, *def);
      }
    }
    *model = loaded.release();
    return absl::OkStatus();
  });
}

void TFO_ModelDelete(TFO_Model* model) { delete model; }

ptrdiff_t TFO_ModelSignatureCount(const TFO_Model* model) {
  return model->signatures.size();
}

TFO_Signature TFO_ModelSignature(const TFO_Model* model, ptrdiff_t index) {
  return model->signatures[index].Describe();
}

TFO_Error* TFO_ModelRun(TFO_Model* model, ptrdiff_t signature,
                        TFO_Tensor* const* inputs, TFO_Tensor** outputs) {
  return Guard("", [&] {
    return model->Named(model->signatures[signature].Run(
        *model->bundle.GetSession(), inputs, outputs));
  });
}
