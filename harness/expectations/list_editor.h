#pragma once

#include <map>
#include <string>
#include <vector>

#include "opdb/yaml.h"

namespace opconform {

/// Edits a YAML list of maps in its text, so that every other byte stays as it is. Items and their
/// values are named by their indices in the text as it was given.
class ListEditor {
 public:
  /// `list` is the node of `text` to edit: a list, or a key's missing value.
  /// Throws InputError if the text is not UTF-8, or has the list's items within brackets.
  ListEditor(std::string text, const Yaml& list);

  /// Whether the item is a plain block, with no anchor that others may need, and has its own
  /// values for those of `keys` that it has.
  bool can_edit(size_t item, const std::vector<std::string>& keys) const;

  /// Removes the item's lines, apart from those that hold only a comment. Such a line is indented
  /// less if it would otherwise become part of a block scalar above it.
  void remove(size_t item);

  /// Changes the value or list of values under `key`, which is added if the item lacks it. `kept`
  /// has a flag for each old value. `added` are YAML scalars. At least one value must remain.
  void change(size_t item, const std::string& key, const std::vector<bool>& kept,
              const std::vector<std::string>& added);

  /// Adds an item, given as lines whose dash is not indented, after a blank line.
  void append(const std::string& lines);

  std::string result() const;

 private:
  struct Span {
    size_t begin = 0;
    size_t end = 0;
  };
  struct Edit {
    Span span;
    std::string text;
  };

  /// A line is content if it begins within a quoted or block scalar, whatever it looks like.
  enum class Role : uint8_t { Syntax, Content };

  size_t line_of(size_t offset) const;
  size_t offset_of(const Location& where) const;

  size_t indent_of(size_t line) const;
  bool is_blank(size_t line) const;
  bool is_comment(size_t line) const;

  /// Skips the anchor and tag of a node, and the comments among them.
  size_t after_properties(size_t at) const;

  /// The end of the quoted scalar at `begin`, or `begin` if it has none.
  size_t after_quoted(size_t begin) const;

  /// Where a scalar is written. It is empty if the scalar is not written there in full.
  Span token_of(const Yaml& scalar) const;

  void find_scalars(const Yaml& node);
  void find_items();

  /// If the item ends in a block scalar, adds the edits that keep out of it what removed items
  /// leave behind. Returns whether a blank line before new items would become part of it.
  bool close_block(size_t item, std::vector<Edit>& edits) const;

  std::string indented(const std::string& lines, size_t indent) const;
  void insert_lines(size_t before_line, const std::string& lines, size_t indent);
  void change_lines(const Yaml& values, const std::vector<bool>& kept,
                    const std::vector<std::string>& added);
  void change_brackets(const Yaml& values, const std::vector<bool>& kept,
                       const std::vector<std::string>& added);

  std::string text_;
  const Yaml& list_;
  std::vector<size_t> starts_;  ///< Of each line, and the end of the text.
  std::vector<Role> roles_;     ///< Of each line.
  std::vector<bool> removed_;   ///< For each line, whether it goes with its item.
  /// The line after each block scalar, and whether that keeps trailing blank lines, as `|+` does.
  std::map<size_t, bool> block_ends_;
  std::string newline_ = "\n";
  std::vector<Span> items_;  ///< In lines, from the dash to the last that is no comment.
  size_t indent_ = 0;        ///< Of the dashes.
  size_t end_line_ = 0;      ///< New items go before it.
  std::vector<Edit> edits_;
  std::vector<Edit> when_appending_;
  std::string appended_;
};

}  // namespace opconform
