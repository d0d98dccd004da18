#include "core/oracle/verdict.h"
#include "core/facts/facts.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace opconform {
namespace {

/// Whether `word`, in lower case, is part of how PyTorch or C++ spells a dtype or a number.
bool is_incidental(std::string_view word) {
  const std::vector<std::string>& words = facts().errors.incidental_words;
  return std::ranges::any_of(word, [](unsigned char c) { return std::isdigit(c) != 0; }) ||
         parse_dtype(word) || std::ranges::count(words, word) > 0 ||
         (word.ends_with("type") && word.starts_with("cpu")) ||
         (word.ends_with("tensor") && word != "tensor");
}

std::string stripped(std::string_view message) {
  for (const std::string& start : facts().errors.incidental_from)
    message = message.substr(0, message.find(start));
  std::string text;
  std::string word;
  int depth = 0;  // Of the brackets of a printed tensor.
  for (size_t i = 0; i <= message.size(); ++i) {
    const auto c = static_cast<unsigned char>(i < message.size() ? message[i] : ' ');
    if (depth > 0 || (c == '(' && word.ends_with("tensor"))) {
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      word.clear();
      continue;
    }
    if (std::isalnum(c) != 0) {
      word += static_cast<char>(std::tolower(c));
      continue;
    }
    if (!word.empty() && !is_incidental(word)) text.append(" ").append(word);
    word.clear();
  }
  return text;
}

}  // namespace

std::string signature(const Mismatch& mismatch) {
  std::string text(kind_name(mismatch.kind));
  if (mismatch.aspect == Aspect::UnsupportedDType) return text + " for a dtype";
  if (mismatch.aspect == Aspect::ZeroSign) return text + " of a zero";
  if (mismatch.aspect == Aspect::Presence) return text + " is there or not";
  if (mismatch.aspect == Aspect::RequiresGrad) return text + " is required or not";
  if (mismatch.aspect == Aspect::SameObject) return text + " of objects";
  if (mismatch.aspect == Aspect::Tie) return text + " at a tie";
  if (mismatch.aspect == Aspect::NanGradient) return text + " is NaN";
  if (mismatch.blames_eager) return text + " of eager";
  if (mismatch.place.in == Place::In::Gradient) return text;
  if (mismatch.kind == Kind::MissingError) text += stripped(mismatch.reference);
  if (mismatch.kind == Kind::SpuriousError) text += stripped(mismatch.subject);
  return text;
}

std::string program_signature(Mismatch mismatch) {
  if (mismatch.kind == Kind::Mutation) mismatch.kind = Kind::Value;
  return signature(mismatch);
}

}  // namespace opconform
