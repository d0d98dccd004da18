#include "opdb/yaml.h"

#include <yaml-cpp/anchor.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <istream>
#include <map>
#include <optional>
#include <utility>

#include "core/util/files.h"
#include "core/util/text.h"

namespace opconform {
namespace {

struct Extent {
  size_t nodes = 1;
  int depth = 0;
};

Extent extent_of(const Yaml& node) {
  constexpr size_t kBytesPerNode = 64;
  Extent total{1 + (node.text.size() / kBytesPerNode), 0};
  for (const auto* children : {&node.keys, &node.items}) {
    for (const Yaml& child : *children) {
      const Extent inner = extent_of(child);
      total = {total.nodes + inner.nodes, std::max(total.depth, inner.depth + 1)};
    }
  }
  return total;
}

bool is_merge_key(const Yaml& key) { return key.text == "<<" && !key.quoted; }

/// Checks the keys of a finished map, and replaces `<<` by what it merges in.
void finish_map(Yaml& map) {
  std::map<std::string, int> lines;
  for (const Yaml& key : map.keys) {
    const auto [first, is_new] = lines.emplace(key.scalar("a key"), key.where.line);
    if (!is_new) {
      key.where.fail("the key '" + one_line(key.text) + "' is already on line " +
                     std::to_string(first->second) + "; merge the two or remove one");
    }
  }
  const auto at = std::ranges::find_if(map.keys, is_merge_key) - map.keys.begin();
  if (at == std::ssize(map.keys)) return;
  const Yaml sources = std::move(map.items[at]);
  map.keys.erase(map.keys.begin() + at);
  map.items.erase(map.items.begin() + at);
  for (const Yaml* source : sources.one_or_many()) {
    source->require_map("what '<<' merges");
    for (size_t i = 0; i < source->keys.size(); ++i) {
      if (!lines.emplace(source->keys[i].text, 0).second) continue;
      map.keys.push_back(source->keys[i]);
      map.items.push_back(source->items[i]);
    }
  }
}

/// Builds the tree from yaml-cpp's events. Its own nodes would hide repeated keys, and would let
/// aliases expand without limit.
class TreeBuilder final : public YAML::EventHandler {
 public:
  explicit TreeBuilder(std::shared_ptr<const SourceFile> file) : file_(std::move(file)) {
    root.where = {file_};
  }

  Location locate(const YAML::Mark& mark) const {
    return {file_, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1};
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(node(Yaml::Kind::Null, mark, ""), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) locate(mark).fail("this alias is inside the node that it names");
    count(extent_of(found->second), locate(mark));
    add(found->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Yaml scalar = node(Yaml::Kind::Scalar, mark, tag);
    scalar.text = value;
    scalar.quoted = tag == "!" || tag.ends_with(":str");
    if (scalar.quoted) open_line_ += 1 + static_cast<int>(std::ranges::count(value, '\n'));
    add(std::move(scalar), anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.emplace_back(node(Yaml::Kind::Sequence, mark, tag), anchor);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.emplace_back(node(Yaml::Kind::Map, mark, tag), anchor);
  }
  void OnMapEnd() override {
    finish_map(open_.back().first);
    close();
  }

  size_t nodes() const { return nodes_; }

  /// The lines before this one were read without trouble.
  int open_line() const { return open_line_; }

  Yaml root;

 private:
  void count(const Extent& extent, const Location& where) {
    nodes_ += extent.nodes;
    if (nodes_ > kMaxYamlNodes)
      where.fail("with its aliases expanded, the file has more than the limit of " +
                 count_of(kMaxYamlNodes, "node"));
    if (std::ssize(open_) + extent.depth > kMaxYamlDepth)
      where.fail("this is nested deeper than the limit of " + count_of(kMaxYamlDepth, "level"));
  }

  Yaml node(Yaml::Kind kind, const YAML::Mark& mark, const std::string& tag) {
    Yaml made;
    made.kind = kind;
    made.where = locate(mark);
    open_line_ = made.where.line;
    if (tag.size() > 1 && !tag.starts_with("tag:yaml.org,2002:")) {
      made.where.fail("the tag '" + one_line(tag) +
                      "' has no meaning here; remove it, or quote the text");
    }
    count({}, made.where);
    return made;
  }

  void close() {
    auto [finished, anchor] = std::move(open_.back());
    open_.pop_back();
    add(std::move(finished), anchor);
  }

  void add(Yaml finished, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      count({extent_of(finished).nodes, 0}, finished.where);
      anchors_[anchor] = finished;
    }
    if (!open_.empty()) {
      Yaml& parent = open_.back().first;
      const bool is_key =
          parent.kind == Yaml::Kind::Map && parent.keys.size() == parent.items.size();
      // yaml-cpp places a missing value at whatever follows it.
      if (!is_key && !parent.keys.empty() && finished.kind == Yaml::Kind::Null)
        finished.where = parent.keys.back().where;
      (is_key ? parent.keys : parent.items).push_back(std::move(finished));
    } else if (finished.kind != Yaml::Kind::Null) {
      if (root.kind != Yaml::Kind::Null)
        finished.where.fail("a file holds one YAML document; move this one to a file of its own");
      root = std::move(finished);
    }
  }

  std::shared_ptr<const SourceFile> file_;
  std::vector<std::pair<Yaml, YAML::anchor_t>> open_;
  std::map<YAML::anchor_t, Yaml> anchors_;
  size_t nodes_ = 0;
  int open_line_ = 1;
};

/// Gives yaml-cpp the text, but ends it early once the parser has read `allowance` punctuation
/// marks and reported no node. yaml-cpp queues all tokens within brackets, at some 350 bytes each,
/// before it reports the first, so the builder's limits alone would come too late.
class RationedText final : public std::streambuf {
 public:
  RationedText(std::string_view text, const TreeBuilder& builder, size_t allowance)
      : rest_(text), builder_(builder), allowance_(allowance) {}

  bool was_cut() const { return was_cut_; }

 private:
  int_type underflow() override {
    if (std::exchange(nodes_, builder_.nodes()) != builder_.nodes()) unreported_ = 0;
    if (!was_cut_ && unreported_ > allowance_ && !rest_.empty()) {
      was_cut_ = true;
      // This ends any token. An error within one would keep the queued ones from the builder.
      rest_ = "00000000 #\" #'\n";
    }
    if (rest_.empty()) return traits_type::eof();
    const size_t size = rest_.copy(block_.data(), block_.size());
    unreported_ += std::ranges::count_if(rest_.substr(0, size),
                                         [](unsigned char c) { return std::ispunct(c) != 0; });
    rest_.remove_prefix(size);
    setg(block_.data(), block_.data(), block_.data() + size);
    return traits_type::to_int_type(block_[0]);
  }

  std::string_view rest_;
  const TreeBuilder& builder_;
  size_t allowance_;
  size_t nodes_ = 0;
  size_t unreported_ = 0;
  bool was_cut_ = false;
  std::array<char, 4096> block_{};
};

struct Slip {
  size_t column;
  const char* cause;
};

/// What pasting or an editor may have put in a line, and yaml-cpp words badly.
std::optional<Slip> slip_in(std::string_view line) {
  const size_t content = line.find_first_not_of(' ');
  if (content == std::string_view::npos) return std::nullopt;
  if (line.substr(content).starts_with("```"))
    return Slip{content, "this is a Markdown code fence, not YAML; remove the line"};
  if (line[content] == '\t')
    return Slip{content, "this line is indented with a tab; YAML needs spaces"};
  // In UTF-16 a zero follows every carriage return.
  if (const size_t at = line.find('\r'); at < line.size() - 1 && line[at + 1] != '\0')
    return Slip{at, "a carriage return alone ends this line; save the file with LF or CRLF"};
  if (const size_t at = line.find(kNoBreakSpace);
      at != std::string_view::npos && line[content] != '#')
    return Slip{at, "not valid YAML"};
  return std::nullopt;
}

/// The message for what yaml-cpp refused. It may notice a slip some lines late.
std::string explained(const YAML::Exception& error, const TreeBuilder& builder) {
  constexpr int kFurthest = 20;
  const Location noticed = builder.locate(error.mark);
  const int first = std::max(std::min(builder.open_line(), noticed.line), noticed.line - kFurthest);
  for (int line = noticed.line; line >= first; --line) {
    if (const auto slip = slip_in(noticed.file->line(line)))
      return Location{noticed.file, line, static_cast<int>(slip->column) + 1}.say(slip->cause);
  }
  return noticed.say(
      "not valid YAML: " + one_line(error.msg) +
      "; check the indentation and brackets, and quote text that has ': ', ',' or '[' in it");
}

}  // namespace

const Yaml* Yaml::find(std::string_view key) const {
  const auto found = std::ranges::find(keys, key, &Yaml::text);
  return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

const std::string& Yaml::scalar(std::string_view what) const {
  if (kind == Kind::Null) where.fail(std::string(what) + " has no value");
  if (kind != Kind::Scalar)
    where.fail(std::string(what) + " must be a single value, not a list or map");
  return text;
}

bool Yaml::boolean(std::string_view what) const {
  std::string word = scalar(what);
  std::ranges::transform(word, word.begin(), [](unsigned char c) { return std::tolower(c); });
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  where.fail(std::string(what) + " must be true or false, not '" + one_line(text) + "'");
}

void Yaml::require_map(std::string_view what) const {
  if (kind != Kind::Map) where.fail(std::string(what) + " must be a map of 'key: value' pairs");
}

void Yaml::require_keys(std::string_view what, const std::vector<std::string>& allowed) const {
  require_map(what);
  for (const Yaml& key : keys) {
    if (std::ranges::count(allowed, key.text) > 0) continue;
    std::string hint = suggestion(key.text, allowed);
    if (contains(key.text, ":")) hint = "; put a space after the colon";
    if (contains(key.text, ")") || contains(key.text, "]"))
      hint = "; quote an expression that has commas or brackets";
    key.where.fail(std::string(what) + " has no key '" + one_line(key.text) + "'" +
                   (hint.empty() ? "; it takes " + join(allowed, ", ") : hint));
  }
}

const Yaml* Yaml::checked_format() const {
  const Yaml* format = find("format");
  if (format != nullptr && format->scalar("'format'") != "1")
    format->where.fail(unknown_format("'" + format->text + "'"));
  return format;
}

std::vector<const Yaml*> Yaml::one_or_many() const {
  if (kind != Kind::Sequence) return {this};
  std::vector<const Yaml*> nodes;
  for (const Yaml& item : items) nodes.push_back(&item);
  return nodes;
}

Yaml parse_yaml(const std::string& text, const std::string& file) {
  const auto source = std::make_shared<const SourceFile>(SourceFile{file, text});
  std::pair<std::string, int> earlier;
  for (size_t allowance = size_t{1} << 15;; allowance *= 2) {
    TreeBuilder builder(source);
    RationedText rationed(text, builder, allowance);
    std::istream stream(&rationed);
    std::pair<std::string, int> problem;  // The message, and the offset if yaml-cpp gave one.
    try {
      YAML::Parser parser(stream);
      while (parser.HandleNextDocument(builder)) {
      }
      if (!rationed.was_cut()) return std::move(builder.root);
    } catch (const YAML::Exception& error) {
      problem = {explained(error, builder), error.mark.pos};
    } catch (const InputError& error) {
      problem.first = error.what();
    }
    // A problem that comes from the cut moves with it.
    if (!rationed.was_cut() || builder.nodes() > kMaxYamlNodes ||
        (!problem.first.empty() && problem == earlier))
      throw InputError(problem.first);
    earlier = std::move(problem);
  }
}

Yaml load_yaml(const std::filesystem::path& path) {
  return parse_yaml(read_file(path, kMaxYamlBytes), path.string());
}

}  // namespace opconform
