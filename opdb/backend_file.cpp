#include "opdb/backend_file.h"

#include <charconv>
#include <cmath>
#include <map>

#include "core/util/text.h"
#include "opdb/entry_reader.h"

namespace opconform {
namespace {

/// The items under a key that may be left out or left empty.
std::vector<const Yaml*> items_at(const Yaml& map, const char* key) {
  const Yaml* node = map.find(key);
  return node != nullptr && node->kind != Yaml::Kind::Null ? node->one_or_many()
                                                           : std::vector<const Yaml*>();
}

std::vector<const OpSpec*> ops_named(const Yaml& names, const Catalog& catalog) {
  std::vector<const OpSpec*> ops;
  for (const Yaml* name : names.one_or_many()) {
    const std::string& pattern = name->scalar("an op or a glob");
    try {
      std::ranges::copy(catalog.select(pattern), std::back_inserter(ops));
    } catch (const InputError& error) {
      const std::string message = error.what();
      name->where.fail(message.substr(message.find('\'')));
    }
  }
  return ops;
}

void read_lack(const Yaml& item, Claims& claims) {
  const std::string& word = item.scalar("what it lacks");
  if (const auto lack = value_in(kLacks, word)) return claims.lacking.push_back(*lack);
  try {
    std::ranges::copy(read_dtypes(item), std::back_inserter(claims.lacking_dtypes));
  } catch (const InputError&) {
    const std::string hint = suggestion(word, names_in(kLacks));
    item.where.fail(
        "a backend cannot lack '" + one_line(word) + "'" +
        (hint.empty() ? "; name a dtype, a set of them, or one of " + join(names_in(kLacks), ", ")
                      : hint));
  }
}

double read_bound(const Yaml& node, const std::string& key) {
  const std::string& text = node.scalar("'" + key + "'");
  double bound = -1;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, bound).ptr != end || !std::isfinite(bound) || bound < 0)
    node.where.fail("'" + key + "' takes a number that is not negative, such as 1e-3");
  return bound;
}

void read_tolerance(const Yaml& item, const Catalog& catalog,
                    std::map<std::string, OpClaim>& by_op) {
  item.require_keys("a tolerance", {"ops", "dtypes", "rtol", "atol"});
  const Yaml* relative = item.find("rtol");
  const Yaml* absolute = item.find("atol");
  if (relative == nullptr && absolute == nullptr)
    item.where.fail("a tolerance needs 'rtol' or 'atol'");
  std::vector<OpClaim*> claims;
  if (const Yaml* ops = item.find("ops")) {
    for (const OpSpec* op : ops_named(*ops, catalog)) {
      if (const auto found = by_op.find(op->name); found != by_op.end())
        claims.push_back(&found->second);
    }
    if (claims.empty()) ops->where.fail("none of these ops is claimed under 'ops'");
  } else {
    for (auto& [op, claim] : by_op) claims.push_back(&claim);
  }
  const Yaml* dtypes = item.find("dtypes");
  for (OpClaim* claim : claims) {
    for (const DType dtype : dtypes != nullptr ? read_dtypes(*dtypes) : claim->dtypes) {
      const Tolerance usual = default_tolerance(is_inexact(dtype) ? dtype : DType::Float32);
      claim->tolerances.emplace_back(
          dtype, Tolerance{relative != nullptr ? read_bound(*relative, "rtol") : usual.relative,
                           absolute != nullptr ? read_bound(*absolute, "atol") : usual.absolute});
    }
  }
}

}  // namespace

Claims read_claims(const Yaml& file, const Catalog& catalog) {
  file.require_map("a backend's file");
  file.checked_format();
  file.require_keys("a backend's file", {"format", "dtypes", "lacks", "ops", "tolerances"});
  Claims claims;
  for (const Yaml* item : items_at(file, "lacks")) read_lack(*item, claims);
  const Yaml* listed = file.find("dtypes");
  const std::vector<DType> usual =
      listed != nullptr ? read_dtypes(*listed)
                        : std::vector(kOrdinaryDTypes.begin(), kOrdinaryDTypes.end());
  std::map<std::string, OpClaim> by_op;
  for (const Yaml* item : items_at(file, "ops")) {
    const bool is_map = item->kind == Yaml::Kind::Map;
    if (is_map) item->require_keys("an item of 'ops'", {"name", "dtypes"});
    const Yaml* names = is_map ? item->find("name") : item;
    if (names == nullptr) item->where.fail("an item of 'ops' needs a 'name'");
    const Yaml* own = is_map ? item->find("dtypes") : nullptr;
    std::vector<DType> dtypes = own != nullptr ? read_dtypes(*own) : usual;
    std::erase_if(dtypes, [&](DType dtype) { return claims.lacks(dtype); });
    if (dtypes.empty()) item->where.fail("all of its dtypes are under 'lacks'");
    for (const OpSpec* op : ops_named(*names, catalog)) by_op[op->name] = {op->name, dtypes};
  }
  if (by_op.empty())
    file.where.fail("it claims no op; list them under 'ops', or write ops: '*' for all");
  for (const Yaml* item : items_at(file, "tolerances")) read_tolerance(*item, catalog, by_op);
  for (auto& [op, claim] : by_op) claims.ops.push_back(std::move(claim));
  return claims;
}

}  // namespace opconform
