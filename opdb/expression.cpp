#include "opdb/expression.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <limits>
#include <span>

#include "core/util/hash.h"
#include "core/util/text.h"

namespace opconform {
namespace {

using Op = Expr::Op;

struct Signature {
  std::string_view name;
  Function function;
  size_t fewest;
  size_t most;
};

constexpr size_t kMany = 64;
constexpr std::array<Signature, 34> kFunctions{{{"shape", Function::Shape, 1, 1},
                                                {"rank", Function::Rank, 1, 1},
                                                {"size", Function::Size, 2, 2},
                                                {"numel", Function::Numel, 1, 1},
                                                {"dtype", Function::DTypeOf, 0, 1},
                                                {"real", Function::Real, 1, 1},
                                                {"complex", Function::Complex, 1, 1},
                                                {"is_complex", Function::IsComplex, 1, 1},
                                                {"is_floating", Function::IsFloating, 1, 1},
                                                {"len", Function::Len, 1, 1},
                                                {"min", Function::Min, 1, kMany},
                                                {"max", Function::Max, 1, kMany},
                                                {"abs", Function::Abs, 1, 1},
                                                {"sum", Function::Sum, 1, 1},
                                                {"prod", Function::Prod, 1, 1},
                                                {"floor", Function::Floor, 1, 1},
                                                {"ceil", Function::Ceil, 1, 1},
                                                {"range", Function::Range, 1, 2},
                                                {"reversed", Function::Reversed, 1, 1},
                                                {"sorted", Function::Sorted, 1, 1},
                                                {"cumsum", Function::Cumsum, 1, 1},
                                                {"replace", Function::Replace, 3, 3},
                                                {"remove", Function::Remove, 2, 2},
                                                {"insert", Function::Insert, 3, 3},
                                                {"wrap", Function::Wrap, 2, 2},
                                                {"strides", Function::Strides, 1, 1},
                                                {"randint", Function::Randint, 2, 2},
                                                {"choice", Function::Choice, 1, kMany},
                                                {"new_size", Function::NewSize, 0, 0},
                                                {"new_shape", Function::NewShape, 0, 2},
                                                {"shuffle", Function::Shuffle, 1, 1},
                                                {"partition", Function::Partition, 2, 2},
                                                {"factors", Function::Factors, 2, 2},
                                                {"broadcastable", Function::Broadcastable, 1, 1}}};

struct Operator {
  std::string_view token;
  Op op;
};

// From the loosest to the tightest. Within a level, longer tokens come before their prefixes.
constexpr std::array<Operator, 1> kOr{{{"or", Op::Or}}};
constexpr std::array<Operator, 1> kAnd{{{"and", Op::And}}};
constexpr std::array<Operator, 9> kComparisons{{{"==", Op::Equal},
                                                {"!=", Op::NotEqual},
                                                {"<=", Op::LessEqual},
                                                {">=", Op::GreaterEqual},
                                                {"<", Op::Less},
                                                {">", Op::Greater},
                                                {"in", Op::In},
                                                {"is not", Op::NotEqual},
                                                {"is", Op::Equal}}};
constexpr std::array<Operator, 2> kSums{{{"+", Op::Add}, {"-", Op::Subtract}}};
constexpr std::array<Operator, 4> kProducts{
    {{"*", Op::Multiply}, {"//", Op::FloorDivide}, {"/", Op::Divide}, {"%", Op::Modulo}}};

bool is_word_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

std::optional<Value> named_literal(std::string_view word) {
  if (word == "None" || word == "null") return Value();
  if (word == "True" || word == "true" || word == "TRUE") return Value(true);
  if (word == "False" || word == "false" || word == "FALSE") return Value(false);
  if (word == "inf") return Value(std::numeric_limits<double>::infinity());
  if (word == "nan") return Value(std::numeric_limits<double>::quiet_NaN());
  if (const auto dtype = parse_dtype(word)) return Value(*dtype);
  if (const auto constant = parse_constant(word)) return Value(*constant);
  return std::nullopt;
}

class Parser {
 public:
  Parser(const std::string& text, const Location& where)
      : text_(text), rest_(text), where_(where) {}

  Expr whole() {
    constexpr size_t kLongest = 1000;
    if (text_.size() > kLongest)
      where_.fail("this expression is longer than the limit of " + count_of(kLongest, "character"));
    Expr expression = item();
    skip_space();
    if (!rest_.empty()) fail("cannot go on");
    return expression;
  }

 private:
  [[noreturn]] void fail(const std::string& problem) const {
    const bool cut =
        rest_.empty() && std::ranges::count(text_, '(') > std::ranges::count(text_, ')');
    where_.fail("the expression '" + one_line(text_, 80) + "' " + problem +
                (rest_.empty() ? " at its end" : " at '" + one_line(rest_, 20) + "'") +
                (cut ? "; quote an expression that has commas" : ""));
  }

  void skip_space() {
    while (!rest_.empty() && std::isspace(static_cast<unsigned char>(rest_[0])) != 0)
      rest_.remove_prefix(1);
  }

  bool accept(std::string_view token) {
    skip_space();
    if (!rest_.starts_with(token) || (is_word_character(token[0]) && rest_.size() > token.size() &&
                                      is_word_character(rest_[token.size()]))) {
      return false;
    }
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) fail("needs '" + std::string(token) + "'");
  }

  template <class... Operands>
  Expr make(Op op, Operands... operands) const {
    Expr made{.op = op, .where = where_};
    (made.operands.push_back(std::move(operands)), ...);
    return made;
  }

  Expr literal(Value value) const { return {.literal = std::move(value), .where = where_}; }

  Expr item() {
    return accept("...") || accept("*") ? make(Op::Splat, conditional()) : conditional();
  }

  Expr conditional() {
    constexpr int kDeepest = 40;
    if (++depth_ > kDeepest) fail("is nested too deeply");
    Expr result = disjunction();
    if (accept("if")) {
      Expr condition = disjunction();
      expect("else");
      result = make(Op::If, std::move(condition), std::move(result), conditional());
    }
    --depth_;
    return result;
  }

  Expr chain(std::span<const Operator> operators, Expr (Parser::*operand)()) {
    Expr left = (this->*operand)();
    for (;;) {
      const auto found =
          std::ranges::find_if(operators, [&](const Operator& o) { return accept(o.token); });
      if (found == operators.end()) return left;
      left = make(found->op, std::move(left), (this->*operand)());
    }
  }

  Expr disjunction() { return chain(kOr, &Parser::conjunction); }
  Expr conjunction() { return chain(kAnd, &Parser::negation); }
  Expr negation() { return accept("not") ? make(Op::Not, negation()) : comparison(); }
  Expr sum() { return chain(kSums, &Parser::term); }
  Expr term() { return chain(kProducts, &Parser::signed_factor); }

  Expr comparison() {
    Expr left = sum();
    if (accept("not in")) return make(Op::Not, make(Op::In, std::move(left), sum()));
    for (const Operator& candidate : kComparisons) {
      if (accept(candidate.token)) return make(candidate.op, std::move(left), sum());
    }
    return left;
  }

  Expr signed_factor() {
    if (accept("-")) return make(Op::Multiply, literal(int64_t{-1}), subscripted());
    accept("+");
    return subscripted();
  }

  Expr subscripted() {
    Expr result = atom();
    while (accept("[")) {
      const bool from_start = accept(":");
      Expr first = from_start ? literal({}) : conditional();
      if (!from_start && !accept(":")) {
        result = make(Op::Index, std::move(result), std::move(first));
      } else {
        skip_space();
        result = make(Op::Slice, std::move(result), std::move(first),
                      rest_.starts_with("]") ? literal({}) : conditional());
      }
      expect("]");
    }
    return result;
  }

  Expr atom() {
    if (accept("(")) {
      Expr inner = conditional();
      expect(")");
      return inner;
    }
    if (accept("[")) return list();
    if (accept("'")) return text_literal('\'');
    if (accept("\"")) return text_literal('"');
    if (accept(".inf")) return literal(std::numeric_limits<double>::infinity());
    if (!rest_.empty() &&
        (std::isdigit(static_cast<unsigned char>(rest_[0])) != 0 || rest_[0] == '.'))
      return number();
    const bool qualified = rest_.starts_with("torch.");
    if (qualified) rest_.remove_prefix(std::string_view("torch.").size());
    std::string name = word();
    if (accept("(")) return call(std::move(name));
    if (auto value = named_literal(name)) {
      Expr named = literal(std::move(*value));
      if (!qualified) named.name = std::move(name);
      return named;
    }
    if (qualified) fail("names no dtype or memory format");
    return name_expression(std::move(name), where_);
  }

  std::string word() {
    skip_space();
    const auto length =
        static_cast<size_t>(std::ranges::find_if_not(rest_, is_word_character) - rest_.begin());
    std::string name(rest_.substr(0, length));
    if (!is_identifier(name)) fail("needs a name or a number");
    rest_.remove_prefix(length);
    return name;
  }

  Expr text_literal(char quote) {
    const size_t end = rest_.find(quote);
    if (end == std::string_view::npos) fail("has no closing quote");
    std::string text(rest_.substr(0, end));
    rest_.remove_prefix(end + 1);
    return literal(std::move(text));
  }

  Expr number() {
    int64_t integer = 0;
    double real = 0;
    const auto as_integer = std::from_chars(rest_.data(), rest_.data() + rest_.size(), integer);
    const auto as_real = std::from_chars(rest_.data(), rest_.data() + rest_.size(), real);
    const bool is_whole = as_integer.ptr == as_real.ptr;
    if ((is_whole ? as_integer.ec : as_real.ec) != std::errc())
      fail("has a number that cannot be read");
    rest_.remove_prefix(as_real.ptr - rest_.data());
    return literal(is_whole ? Value(integer) : Value(real));
  }

  Expr list() {
    Expr result = make(Op::List);
    while (!accept("]")) {
      result.operands.push_back(item());
      if (result.operands.size() == 1 && accept("for"))
        return comprehension(std::move(result.operands[0]));
      if (accept(",")) continue;
      expect("]");
      break;
    }
    return result;
  }

  Expr comprehension(Expr element) {
    Expr loop = name_expression(word(), where_);
    if (loop.name != "i") require_free_name(loop.name, "variable", where_);
    expect("in");
    loop.op = Op::For;
    loop.operands.push_back(std::move(element));
    loop.operands.push_back(disjunction());
    if (accept("if")) loop.operands.push_back(disjunction());
    expect("]");
    return loop;
  }

  Expr call(std::string name) {
    const auto* signature = std::ranges::find(kFunctions, name, &Signature::name);
    if (signature == kFunctions.end()) {
      std::vector<std::string> names;
      for (const Signature& known : kFunctions) names.emplace_back(known.name);
      where_.fail("there is no function '" + name + "'" + suggestion(name, names));
    }
    Expr result = name_expression(std::move(name), where_);
    result.op = Op::Call;
    result.function = signature->function;
    result.key = mix(hash_text(text_), rest_.size());
    while (!accept(")")) {
      result.operands.push_back(conditional());
      if (accept(",")) continue;
      expect(")");
      break;
    }
    const size_t given = result.operands.size();
    if (given < signature->fewest || given > signature->most) {
      where_.fail(
          "'" + result.name + "' takes " + (given < signature->fewest ? "at least " : "at most ") +
          count_of(
              static_cast<int64_t>(given < signature->fewest ? signature->fewest : signature->most),
              "argument") +
          ", not " + std::to_string(given));
    }
    return result;
  }

  const std::string& text_;
  std::string_view rest_;
  const Location& where_;
  int depth_ = 0;
};

}  // namespace

Expr name_expression(std::string name, Location where) {
  const uint64_t key = hash_text(name);
  return {.op = Op::Name, .name = std::move(name), .key = key, .where = std::move(where)};
}

void require_free_name(const std::string& name, const std::string& what, const Location& where) {
  std::string meaning;
  if (named_literal(name)) meaning = parse_dtype(name) ? "a dtype" : "a constant";
  if (name == "not") meaning = "an operator";
  if (name == "i") meaning = "the index of a list's item";
  if (!meaning.empty())
    where.fail("'" + name + "' is " + meaning + " in expressions; give the " + what +
               " another name");
}

Expr parse_expression(const std::string& text, const Location& where) {
  return Parser(text, where).whole();
}

void for_each_free_name(const Expr& expression, const std::function<void(const Expr&)>& visit) {
  if (expression.op == Op::Name) visit(expression);
  for (size_t i = 0; i < expression.operands.size(); ++i) {
    if (expression.op != Op::For || i == 1) {
      for_each_free_name(expression.operands[i], visit);
      continue;
    }
    for_each_free_name(expression.operands[i], [&](const Expr& name) {
      if (name.name != expression.name) visit(name);
    });
  }
}

}  // namespace opconform
