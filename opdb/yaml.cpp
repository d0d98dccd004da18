#include "opdb/yaml.h"

#include <yaml-cpp/anchor.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "core/files.h"
#include "core/text.h"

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
  explicit TreeBuilder(const std::string& file) : file_(std::make_shared<std::string>(file)) {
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

  std::shared_ptr<const std::string> file_;
  std::vector<std::pair<Yaml, YAML::anchor_t>> open_;
  std::map<YAML::anchor_t, Yaml> anchors_;
  size_t nodes_ = 0;
};

/// yaml-cpp reads some tab-indented lines as part of the line before, and words the others badly.
void refuse_tabs_and_fences(const std::string& text, const TreeBuilder& builder) {
  std::istringstream lines(text);
  YAML::Mark mark;
  for (std::string line; std::getline(lines, line); ++mark.line) {
    if (line.starts_with("```"))
      builder.locate(mark).fail("this is a Markdown code fence, not YAML; remove the line");
    const size_t content = line.find_first_not_of(" \t\r");
    if (content == std::string::npos || line[content] == '#' || line.find('\t') > content) continue;
    mark.column = static_cast<int>(line.find('\t'));
    builder.locate(mark).fail("this line is indented with a tab; YAML needs spaces");
  }
}

/// Lines may also end in a lone carriage return, and blank ones may hold tabs; yaml-cpp takes
/// neither.
std::string with_plain_lines(std::string text) {
  if (contains(text, std::string_view("\0", 1))) return text;  // UTF-16, which yaml-cpp decodes.
  // Text that is pasted from a web page has these for spaces.
  constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
  size_t kept = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool is_space = text.compare(i, kNoBreakSpace.size(), kNoBreakSpace) == 0;
    text[kept++] = is_space ? ' ' : text[i];
    if (is_space) ++i;
  }
  text.resize(kept);
  std::string plain;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    const std::string_view line = std::string_view(text).substr(start, end - start);
    const size_t content = line.find_first_not_of(" \t");
    if (content != std::string_view::npos && line[content] != '#') plain += line;
    plain += '\n';
    start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
  }
  return plain;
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
  TreeBuilder builder(file);
  const std::string plain = with_plain_lines(text);
  refuse_tabs_and_fences(plain, builder);
  std::istringstream stream(plain);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    builder.locate(error.mark)
        .fail(
            "not valid YAML: " + one_line(error.msg) +
            "; check the indentation and brackets, and quote text that has ': ', ',' or '[' in it");
  }
  return std::move(builder.root);
}

Yaml load_yaml(const std::filesystem::path& path) {
  return parse_yaml(read_file(path, kMaxYamlBytes), path.string());
}

}  // namespace opconform
