#include "core/audit/compare/FieldChanges.h"

#include "core/base/Format.h"
#include "core/base/Overloaded.h"

#include <algorithm>
#include <bit>
#include <span>
#include <unordered_set>
#include <utility>

namespace ps::audit {
namespace {

/// A field with a digest of all that is in it, so that entries of lists can be matched at little cost.
struct DigestedField {
    const Field* field = nullptr;
    ByteView bytes;
    std::uint64_t digest = 0;
    std::vector<DigestedField> parts;
};

using DigestedList = std::span<const DigestedField>;

std::uint64_t mixDigest(std::uint64_t digest, std::uint64_t value) {
    digest = (std::rotl(digest, 23) ^ value) * 0x9E3779B97F4A7C15U;
    return digest ^ (digest >> 32);
}

/// Text goes by its bytes, since a blob is described only by its length.
std::uint64_t digestOfValue(const FieldValue& value, ByteView bytes) {
    const auto ofText = [bytes](const std::string& text) -> std::uint64_t {
        const std::hash<std::string_view> hash;
        return mixDigest(hash(text), hash({reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
    };
    return std::visit(Overloaded{[](std::monostate) -> std::uint64_t { return 0; },
                                 [](bool flag) -> std::uint64_t { return flag ? 1 : 0; },
                                 [](std::int64_t number) { return static_cast<std::uint64_t>(number); },
                                 [](float number) -> std::uint64_t { return std::bit_cast<std::uint32_t>(number); },
                                 [](double number) { return std::bit_cast<std::uint64_t>(number); },
                                 [](const HexValue& hex) { return hex.value; }, ofText},
                      value);
}

DigestedField digested(const Field& field, ByteView record) {
    const ByteView rest = record.subspan(std::min(field.offset, record.size()));
    DigestedField node{.field = &field, .bytes = rest.first(std::min(field.size, rest.size()))};
    node.digest = mixDigest(mixDigest(1, field.children.size()), digestOfValue(field.value, node.bytes));
    node.parts.reserve(field.children.size());
    for (const Field& child : field.children) {
        node.parts.push_back(digested(child, record));
        node.digest = mixDigest(node.digest, node.parts.back().digest);
    }
    return node;
}

/// On one line; of a group, its first members.
std::string fieldText(const Field& field) {
    constexpr std::size_t mostMembers = 6;
    if (field.shape != Field::Shape::Group) {
        return plainText(field.summary());
    }
    std::string text;
    for (const Field& member : std::span(field.children).first(std::min(field.children.size(), mostMembers))) {
        const std::string value = member.shape == Field::Shape::Group ? "{…}" : fieldText(member);
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", member.name, value);
    }
    return field.children.size() > mostMembers ? text + ", …" : text;
}

/// Either may be null.
using EntryPair = std::pair<const DigestedField*, const DigestedField*>;

std::vector<EntryPair> pairedByIndex(DigestedList before, DigestedList after) {
    std::vector<EntryPair> pairs;
    for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        pairs.emplace_back(i < before.size() ? &before[i] : nullptr, i < after.size() ? &after[i] : nullptr);
    }
    return pairs;
}

constexpr std::size_t costOfGap = 16;

/// Less than two gaps, and the less the more the entries have in common.
std::size_t costOfPairing(const DigestedField& before, const DigestedField& after) {
    if (before.digest == after.digest) {
        return 0;
    }
    const std::size_t parts = std::min({before.parts.size(), after.parts.size(), costOfGap});
    std::size_t unlike = 0;
    for (std::size_t i = 0; i < parts; ++i) {
        unlike += before.parts[i].digest != after.parts[i].digest ? 1 : 0;
    }
    return parts == 0 ? costOfGap : costOfGap / 2 + costOfGap * unlike / parts;
}

std::vector<EntryPair> pairedByFewestEdits(DigestedList before, DigestedList after) {
    const std::size_t width = after.size() + 1;
    std::vector<std::size_t> costs((before.size() + 1) * width); // of turning before[i…] into after[j…]
    const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& { return costs[i * width + j]; };
    const auto paired = [&](std::size_t i, std::size_t j) {
        return cost(i + 1, j + 1) + costOfPairing(before[i], after[j]);
    };
    for (std::size_t i = before.size() + 1; i-- > 0;) {
        for (std::size_t j = width; j-- > 0;) {
            cost(i, j) = i == before.size() || j == after.size()
                             ? (before.size() - i + after.size() - j) * costOfGap
                             : std::min({paired(i, j), cost(i + 1, j) + costOfGap, cost(i, j + 1) + costOfGap});
        }
    }
    std::vector<EntryPair> pairs;
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        if (i < before.size() && j < after.size() && cost(i, j) == paired(i, j)) {
            pairs.emplace_back(&before[i++], &after[j++]);
        } else if (i < before.size() && cost(i, j) == cost(i + 1, j) + costOfGap) {
            pairs.emplace_back(&before[i++], nullptr);
        } else {
            pairs.emplace_back(nullptr, &after[j++]);
        }
    }
    return pairs;
}

bool repeatsAnEntry(DigestedList list) {
    std::unordered_set<std::uint64_t> seen;
    return !std::ranges::all_of(list, [&seen](const DigestedField& entry) { return seen.insert(entry.digest).second; });
}

std::vector<EntryPair> linedUp(DigestedList before, DigestedList after) {
    constexpr std::size_t largestTable = 1'000'000;
    // In a grid, such as the terrain's heights, values repeat and the index is what counts.
    if (before.size() == after.size() && repeatsAnEntry(before)) {
        return pairedByIndex(before, after);
    }
    while (!before.empty() && !after.empty() && before.front().digest == after.front().digest) {
        before = before.subspan(1);
        after = after.subspan(1);
    }
    while (!before.empty() && !after.empty() && before.back().digest == after.back().digest) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    return before.size() * after.size() > largestTable ? pairedByIndex(before, after)
                                                       : pairedByFewestEdits(before, after);
}

class FieldComparer {
public:
    std::vector<FieldChange> changes;

    void compare(const std::string& path, const DigestedField* before, const DigestedField* after) {
        if (!before || !after) {
            changes.push_back({path, before ? std::optional(fieldText(*before->field)) : std::nullopt,
                               after ? std::optional(fieldText(*after->field)) : std::nullopt});
            return;
        }
        if (before->digest == after->digest) {
            return;
        }
        const Field::Shape shape =
            before->field->shape == after->field->shape ? after->field->shape : Field::Shape::Value;
        if (shape == Field::Shape::Group) {
            compareMembers(path, before->parts, after->parts);
        } else if (shape == Field::Shape::List) {
            compareEntries(path, *before, *after);
        } else if (FieldChange change{path, fieldText(*before->field), fieldText(*after->field)};
                   change.before != change.after) {
            changes.push_back(std::move(change));
        } else {
            changes.push_back(compareBytes(path, before->bytes, after->bytes));
        }
    }

private:
    void compareMembers(const std::string& path, DigestedList before, DigestedList after) {
        const std::string prefix = path.empty() ? path : path + '.';
        std::vector<const DigestedField*> unmatched;
        for (const DigestedField& member : before) {
            unmatched.push_back(&member);
        }
        for (const DigestedField& member : after) {
            const auto found = std::ranges::find_if(
                unmatched, [&](const DigestedField* old) { return old && old->field->name == member.field->name; });
            compare(prefix + member.field->name, found == unmatched.end() ? nullptr : std::exchange(*found, nullptr),
                    &member);
        }
        for (const DigestedField* member : unmatched) {
            if (member) {
                compare(prefix + member->field->name, member, nullptr);
            }
        }
    }

    void compareEntries(const std::string& path, const DigestedField& before, const DigestedField& after) {
        constexpr std::ptrdiff_t mostListed = 100;
        std::vector<EntryPair> pairs = linedUp(before.parts, after.parts);
        std::erase_if(pairs, [](const EntryPair& pair) {
            return pair.first && pair.second && pair.first->digest == pair.second->digest;
        });
        if (std::ssize(pairs) > mostListed) {
            changes.push_back({path, before.field->summary(),
                               fmt::format("{}, {}", after.field->summary(), counted(std::ssize(pairs), "change"))});
            return;
        }
        for (const auto& [old, now] : pairs) {
            compare(fmt::format("{}[{}]", path, (now ? now : old)->field->name), old, now);
        }
    }
};

} // namespace

std::string FieldChange::text() const {
    if (before && after) {
        return *before + " → " + *after;
    }
    return before ? "removed " + *before : "added " + after.value_or("");
}

std::vector<FieldChange> compareFields(const DescribedRecord& before, const DescribedRecord& after) {
    const DigestedField old = digested(before.fields, before.bytes);
    const DigestedField now = digested(after.fields, after.bytes);
    FieldComparer comparer;
    comparer.compare({}, &old, &now);
    return std::move(comparer.changes);
}

FieldChange compareBytes(std::string path, ByteView before, ByteView after) {
    const auto first = std::ranges::mismatch(before, after).in1 - before.begin();
    std::string text = counted(std::ssize(after), "byte");
    if (before.size() == after.size()) {
        long long unlike = 0;
        for (std::size_t i = 0; i < before.size(); ++i) {
            unlike += before[i] != after[i] ? 1 : 0;
        }
        text += fmt::format(", {} changed, from offset {}", withThousands(unlike), first);
    }
    return {std::move(path), counted(std::ssize(before), "byte"), std::move(text)};
}

} // namespace ps::audit
