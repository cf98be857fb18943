#include "cc/graph/model.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cc/graph/bounded_stream.h"
#include "cc/graph/graph_builder.h"
#include "cc/graph/quoted.h"
#include "cc/graph/status_macros.h"
#include "google/protobuf/io/tokenizer.h"
#include "google/protobuf/io/zero_copy_stream_impl.h"
#include "google/protobuf/text_format.h"
#include "tensorflow/core/protobuf/saved_model.pb.h"

namespace tfops {
namespace {

namespace io = google::protobuf::io;
using internal::BoundedStream;
using internal::Quoted;
using tensorflow::MetaGraphDef;

constexpr int kMaxNesting = 100;  // As in protobuf's binary parser.

absl::Status WithContext(std::string_view context, const absl::Status& status) {
  return {status.code(), absl::StrCat(context, ": ", status.message())};
}

absl::Status CheckFileSize(size_t size, const ModelOptions& options) {
  const size_t limit =
      std::min(options.max_file_bytes, ModelOptions().max_file_bytes);
  if (size <= limit) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat("the model is larger than max_file_bytes, ", limit));
}

// Protobuf calls one of the two methods, depending on its version.
struct FirstError : io::ErrorCollector {
  void RecordError(int line, io::ColumnNumber, std::string_view problem) {
    if (text.empty())
      text = absl::StrCat("line ", line + 1, ": ", problem.substr(0, 500));
  }
  void AddError(int line, io::ColumnNumber column, const std::string& problem) {
    RecordError(line, column, problem);
  }

  std::string text;
};

// Tells the two kinds of model apart by their first field, and skips a byte
// order mark.
bool StartsSavedModel(io::ZeroCopyInputStream& stream, ModelEncoding encoding) {
  const void* data;
  int size;
  if (!stream.Next(&data, &size)) return false;
  std::string_view head(static_cast<const char*>(data), size);
  if (encoding == ModelEncoding::kText &&
      absl::StartsWith(head, "\xEF\xBB\xBF"))
    head.remove_prefix(3);
  stream.BackUp(head.size());
  if (encoding == ModelEncoding::kBinary) return absl::StartsWith(head, "\x08");
  while (
      absl::StartsWith(head = absl::StripLeadingAsciiWhitespace(head), "#")) {
    head.remove_prefix(std::min(head.find('\n'), head.size()));
  }
  return absl::StartsWith(head, "saved_model_schema_version") ||
         absl::StartsWith(head, "meta_graphs");
}

absl::Status ParseMessage(io::ZeroCopyInputStream& stream,
                          ModelEncoding encoding,
                          google::protobuf::Message& message) {
  if (encoding == ModelEncoding::kBinary) {
    if (message.ParseFromZeroCopyStream(&stream)) return absl::OkStatus();
    return absl::DataLossError(
        "this is not a binary GraphDef or SavedModel, or it is cut off; a text "
        "file needs the suffix .pbtxt");
  }
  FirstError error;
  google::protobuf::TextFormat::Parser parser;
  parser.SetRecursionLimit(kMaxNesting);
  parser.RecordErrorsTo(&error);
  return parser.Parse(&stream, &message) ? absl::OkStatus()
                                         : absl::DataLossError(error.text);
}

absl::StatusOr<const MetaGraphDef*> ChooseMetaGraph(
    const tensorflow::SavedModel& model, const std::vector<std::string>& tags) {
  if (tags.empty() && model.meta_graphs_size() == 1)
    return &model.meta_graphs(0);
  std::set<std::string_view> wanted(tags.begin(), tags.end());
  if (wanted.empty()) wanted = {"serve"};
  std::string others;
  for (const MetaGraphDef& graph : model.meta_graphs()) {
    const auto& own = graph.meta_info_def().tags();
    if (wanted == std::set<std::string_view>(own.begin(), own.end()))
      return &graph;
    absl::StrAppend(&others, " {", absl::StrJoin(own, ","), "}");
  }
  return absl::NotFoundError(absl::StrCat(
      "no graph has the tags {", absl::StrJoin(wanted, ","),
      "}; the model has ", Quoted(absl::StripLeadingAsciiWhitespace(others))));
}

ModelEncoding EncodingOf(const std::filesystem::path& path) {
  for (const char* suffix : {".pbtxt", ".txtpb", ".textproto", ".txt"}) {
    if (absl::EndsWithIgnoreCase(path.native(), suffix))
      return ModelEncoding::kText;
  }
  return ModelEncoding::kBinary;
}

absl::StatusOr<std::filesystem::path> ModelFile(
    const std::filesystem::path& path) {
  std::error_code ignored;  // Reading the file reports it.
  if (!std::filesystem::is_directory(path, ignored)) return path;
  for (const char* name : {"saved_model.pb", "saved_model.pbtxt"}) {
    if (std::filesystem::exists(path / name, ignored)) return path / name;
  }
  return absl::NotFoundError(
      path.string() +
      ": this directory has no saved_model.pb or saved_model.pbtxt");
}

}  // namespace

class Model::State {
 public:
  absl::Status ReadFile(const std::filesystem::path& path, const OpTable& ops,
                        const ModelOptions& options) {
    std::error_code
        error;  // Also set for a pipe or device, which might never end.
    const size_t size = std::filesystem::file_size(path, error);
    if (error)
      return absl::ErrnoToStatus(error.value(),
                                 "cannot read it as a regular file");
    TFOPS_RETURN_IF_ERROR(CheckFileSize(size, options));
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return absl::ErrnoToStatus(errno, "cannot open it");
    io::FileInputStream stream(descriptor, BoundedStream::kBlockSize);
    stream.SetCloseOnDelete(true);
    const absl::Status status = Read(stream, EncodingOf(path), ops, options);
    return stream.GetErrno()
               ? absl::ErrnoToStatus(stream.GetErrno(), "cannot read it")
               : status;
  }

  absl::Status Read(io::ZeroCopyInputStream& source, ModelEncoding encoding,
                    const OpTable& ops, const ModelOptions& options) {
    auto* saved_model = tensorflow::SavedModel::default_instance().New(&arena_);
    auto* bare_graph = tensorflow::GraphDef::default_instance().New(&arena_);
    const bool is_saved_model = StartsSavedModel(source, encoding);
    BoundedStream stream(source, arena_, options.max_message_bytes);
    const absl::Status status =
        is_saved_model ? ParseMessage(stream, encoding, *saved_model)
                       : ParseMessage(stream, encoding, *bare_graph);
    if (stream.is_exceeded()) {
      return absl::ResourceExhaustedError(
          absl::StrCat("the model needs more than max_message_bytes, ",
                       options.max_message_bytes));
    }
    TFOPS_RETURN_IF_ERROR(status);
    if (is_saved_model) {
      TFOPS_LET(chosen, ChooseMetaGraph(*saved_model, options.tags));
      meta_graph = chosen;
    }
    const tensorflow::GraphDef& def =
        meta_graph ? meta_graph->graph_def() : *bare_graph;
    if (def.node().empty() && def.library().function().empty()) {
      return absl::DataLossError(
          "this is not a GraphDef or SavedModel with any nodes");
    }
    return Index(def, ops, options);
  }

  absl::Status Index(const tensorflow::GraphDef& def, const OpTable& ops,
                     const ModelOptions& options) {
    graph_def = &def;
    GraphBuilder builder(ops, arena_, options.max_graph_size);
    for (const auto& function : def.library().function())
      builder.AddDefinition(function.signature());
    if (meta_graph) {
      for (const auto& op : meta_graph->meta_info_def().stripped_op_list().op())
        builder.AddDefinition(op);
    }
    TFOPS_LET(main, builder.Build(def));
    graphs.push_back(std::move(main));
    for (const auto& function : def.library().function()) {
      const std::string& name = function.signature().name();
      if (name.empty())
        return absl::InvalidArgumentError("a function has no name");
      if (!functions.emplace(name, graphs.size()).second) {
        return absl::InvalidArgumentError("two functions are named " +
                                          Quoted(name));
      }
      absl::StatusOr<Graph> graph = builder.Build(function);
      if (!graph.ok())
        return WithContext("function " + Quoted(name), graph.status());
      graphs.push_back(*std::move(graph));
    }
    return absl::OkStatus();
  }

  const tensorflow::GraphDef* graph_def = nullptr;
  const MetaGraphDef* meta_graph = nullptr;
  std::vector<Graph> graphs;
  NameMap<size_t> functions;  // Indices into `graphs`.

 private:
  static google::protobuf::ArenaOptions LargeBlocks() {
    google::protobuf::ArenaOptions options;
    options.max_block_size = 1 << 20;
    return options;
  }

  google::protobuf::Arena arena_{LargeBlocks()};
};

absl::StatusOr<Model> Model::Load(const std::string& path, const OpTable& ops,
                                  const ModelOptions& options) {
  TFOPS_LET(file, ModelFile(path));
  auto state = std::make_shared<State>();
  const absl::Status status = state->ReadFile(file, ops, options);
  if (!status.ok()) return WithContext(file.string(), status);
  return Model(std::move(state));
}

absl::StatusOr<Model> Model::Parse(std::string_view content,
                                   ModelEncoding encoding, const OpTable& ops,
                                   const ModelOptions& options) {
  TFOPS_RETURN_IF_ERROR(CheckFileSize(content.size(), options));
  io::ArrayInputStream stream(content.data(), content.size(),
                              BoundedStream::kBlockSize);
  auto state = std::make_shared<State>();
  TFOPS_RETURN_IF_ERROR(state->Read(stream, encoding, ops, options));
  return Model(std::move(state));
}

absl::StatusOr<Model> Model::View(const tensorflow::GraphDef& graph_def,
                                  const OpTable& ops,
                                  const ModelOptions& options) {
  auto state = std::make_shared<State>();
  TFOPS_RETURN_IF_ERROR(state->Index(graph_def, ops, options));
  return Model(std::move(state));
}

absl::Span<const Graph> Model::graphs() const { return state_->graphs; }

const Graph* Model::FindFunction(std::string_view name) const {
  const auto found = state_->functions.find(name);
  return found == state_->functions.end() ? nullptr
                                          : &state_->graphs[found->second];
}

const tensorflow::GraphDef& Model::graph_def() const {
  return *state_->graph_def;
}
const MetaGraphDef* Model::meta_graph() const { return state_->meta_graph; }

}  // namespace tfops
