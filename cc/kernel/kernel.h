// Binds a user's kernel class to the generated struct of its op.

#ifndef TFOPS_CC_KERNEL_KERNEL_H_
#define TFOPS_CC_KERNEL_KERNEL_H_

#include <memory>
#include <type_traits>
#include <utility>

#include "cc/attrs/read_attr.h"
#include "cc/kernel/inputs.h"
#include "cc/kernel/kernel_spec.h"
#include "cc/kernel/outputs.h"
#include "cc/kernel/tensor_list.h"

// Makes a class the kernel of the op whose struct it derives from. Write it
// once for each op, outside any namespace.
#define TFOPS_KERNEL(Kernel)                             \
  template <>                                            \
  const tfops::kernel::internal::KernelSpec&             \
  tfops::kernel::internal::KernelOf<Kernel::op_type>() { \
    return Binding<::Kernel>::kSpec;                     \
  }                                                      \
  static_assert(true)

namespace tfops::kernel::internal {

template <typename... Types>
struct TypeList {};

template <typename Kernel, typename = void>
inline constexpr bool kHasInit = false;
template <typename Kernel>
inline constexpr bool kHasInit<Kernel, std::void_t<decltype(&Kernel::Init)>> =
    true;

// Fills a generated struct, which has one view for each argument.
template <typename Views, typename Source, size_t... kIndices>
Views MakeViews([[maybe_unused]] Source source, [[maybe_unused]] Ports ports,
                std::index_sequence<kIndices...>) {
  return {Argument<Source>{source, ports.ports + ports.starts[kIndices],
                           static_cast<size_t>(ports.starts[kIndices + 1] -
                                               ports.starts[kIndices])}...};
}

template <typename Kernel>
class Binding {
  using Op = typename Kernel::op_type;
  using Attrs = typename Op::Attrs;
  using InputIndices = std::make_index_sequence<Op::num_inputs>;
  using OutputIndices = std::make_index_sequence<Op::num_outputs>;

  static Status RunInferShapes(const Context& context,
                               ShapeContext* inference) {
    return Kernel::InferShapes(
        *static_cast<const Attrs*>(context.attrs),
        MakeViews<typename Op::InputShapes>(ShapeSource{&context, inference},
                                            context.inputs, InputIndices()),
        MakeViews<typename Op::OutputShapes>(inference, context.outputs,
                                             OutputIndices()));
  }

  // Eager TensorFlow infers no shapes, yet Invoke may rely on the checks that
  // are made there. Once all is inlined, those are all that remains.
  [[gnu::flatten]] static Status CheckShapes(const Context& context) {
    return RunInferShapes(context, nullptr);
  }

  template <typename Inputs, typename Outputs>
  static Status Invoke(const void* kernel, InvokeContext& context) {
    if (Status status = CheckShapes(context); !status.ok()) {
      return status;
    }
    return static_cast<const Kernel*>(kernel)->Invoke(
        *static_cast<const Attrs*>(context.attrs),
        MakeViews<Inputs, const Context*>(&context, context.inputs,
                                          InputIndices()),
        MakeViews<Outputs>(&context, context.outputs, OutputIndices()));
  }

  // Sets `instance.invoke` if the type attrs have the values `Types`.
  template <typename... Types, size_t... kAttrs>
  static void Match(TypeList<Types...>, std::index_sequence<kAttrs...>,
                    [[maybe_unused]] const void* attrs, Instance& instance) {
    if constexpr (sizeof...(Types) == 0) {
      instance.invoke = Invoke<typename Op::Inputs, typename Op::Outputs>;
    } else if (((AttrMember<DataType>(Op::kSpec.attrs.specs[kAttrs], attrs) ==
                 DataTypeOf<Types>()) &&
                ...)) {
      instance.invoke = Invoke<typename Op::template Inputs<Types...>,
                               typename Op::template Outputs<Types...>>;
    }
  }

  template <typename... Choices>
  static void MatchAny(TypeList<Choices...>, const void* attrs,
                       Instance& instance) {
    (Match(Choices(), typename Op::type_attrs(), attrs, instance), ...);
  }

  static Status Create(const void* attrs, Instance& instance) {
    MatchAny(typename Op::type_choices(), attrs, instance);
    const auto kernel = std::make_shared<Kernel>();
    instance.kernel = kernel;
    if constexpr (kHasInit<Kernel>) {
      return kernel->Init(*static_cast<const Attrs*>(attrs));
    } else {
      return Status::Ok();
    }
  }

  static Status InferShapes(ShapeContext& context) {
    return RunInferShapes(context, &context);
  }

 public:
  static constexpr KernelSpec kSpec = {&Op::kSpec, Create, InferShapes};
};

}  // namespace tfops::kernel::internal

#endif  // TFOPS_CC_KERNEL_KERNEL_H_
