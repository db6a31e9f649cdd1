#include "views/panels/assets/Catalogue.h"

#include "core/base/Error.h"
#include "core/base/Field.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/container/DatFile.h"

#include <algorithm>
#include <map>

namespace ps::panels {
namespace {

void addToCatalogue(Catalogue& catalogue, const dat::DatFile& file) {
    std::map<std::string_view, std::vector<dat::Entry>> byType;
    file.forEach(
        {}, [&byType](const dat::Entry& entry) { byType[entry.typeName()].push_back(entry); },
        [&catalogue](const std::string& problem) { catalogue.problems.append(qstr(problem)); });
    for (const auto& [type, entries] : byType) {
        catalogue.entries.insert(catalogue.entries.end(), entries.begin(), entries.end());
        catalogue.groups.push_back({file.kind(), type, catalogue.entries.size()});
    }
}

bool holdsText(dat::RecordType type) {
    using enum dat::RecordType;
    constexpr std::array types{CharGen,        SkillTable,    SpellTable, SpellComponentTable,
                               ContractTable,  ChatPoseTable, EnumMapper, StringTable,
                               LanguageString, DualDidMapper, DidMapper};
    return std::ranges::find(types, type) != types.end();
}

/// Its strings find the table. A row's name also finds the records that the row refers to, such as a spell's icon.
void addNamesIn(Catalogue& catalogue, std::uint32_t table, const Field& field) {
    const Field* const title = field.child("name");
    const auto* const name = title ? std::get_if<std::string>(&title->value) : nullptr;
    for (const Field& child : field.children) {
        const auto* const text = std::get_if<std::string>(&child.value);
        const auto* const hex = std::get_if<HexValue>(&child.value);
        if (text && !text->empty()) {
            catalogue.names.push_back({table, qstr(*text), true});
        } else if (name && hex && hex->names == HexValue::Names::Record) {
            const DataId id(static_cast<std::uint32_t>(hex->value));
            if (const auto named = catalogue.indexOf(dat::FileKind::Portal, id); named && named != table) {
                catalogue.names.push_back({*named, qstr(*name)});
            }
        }
        addNamesIn(catalogue, table, child);
    }
}

class SearchWord {
public:
    explicit SearchWord(const QString& text) : m_text(text), m_anchored(text.startsWith("0x", Qt::CaseInsensitive)) {
        const QString digits = text.mid(m_anchored ? 2 : 0);
        bool isHex = false;
        m_value = digits.toUInt(&isHex, 16);
        if ((isHex && digits.size() <= 8 && digits.front().isLetterOrNumber()) || digits.isEmpty()) {
            m_bits = 4 * static_cast<int>(digits.size());
        }
    }

    bool isIn(const QString& text) const { return text.contains(m_text, Qt::CaseInsensitive); }

    bool isIn(DataId id) const {
        if (!m_bits) {
            return false;
        }
        const std::uint64_t mask = (std::uint64_t{1} << *m_bits) - 1;
        for (int shift = 32 - *m_bits; shift >= (m_anchored ? 32 - *m_bits : 0); shift -= 4) {
            if ((std::uint64_t{id.value} >> shift & mask) == m_value) {
                return true;
            }
        }
        return false;
    }

private:
    QString m_text;
    bool m_anchored;
    std::uint32_t m_value = 0;
    std::optional<int> m_bits; ///< If it could be part of an id.
};

/// Goes through the catalogue once, in order.
class CatalogueSearch {
public:
    explicit CatalogueSearch(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    std::optional<Matches::Match> match(std::uint32_t entry, const std::vector<SearchWord>& words) {
        const DataId id = m_catalogue.entries[entry].id;
        const bool byId = std::ranges::all_of(words, [id](const SearchWord& word) { return word.isIn(id); });
        std::int32_t found = -1;
        for (; m_name < std::ssize(m_catalogue.names) && m_catalogue.names[m_name].entry == entry; ++m_name) {
            const Catalogue::Name& name = m_catalogue.names[m_name];
            const auto fits = [&](const SearchWord& word) { return word.isIn(id) || word.isIn(name.text); };
            if (found < 0 && (byId ? !name.inside : std::ranges::all_of(words, fits))) {
                found = m_name;
            }
        }
        return byId || found >= 0 ? std::optional(Matches::Match{entry, found}) : std::nullopt;
    }

private:
    const Catalogue& m_catalogue;
    std::int32_t m_name = 0;
};

} // namespace

std::optional<std::uint32_t> Catalogue::indexOf(dat::FileKind file, DataId id) const {
    const std::string_view type = dat::typeName(id, file);
    for (std::size_t start = 0; const Group& group : groups) {
        const std::span<const dat::Entry> members = std::span(entries).subspan(start, group.end - start);
        if (group.file == file && group.type == type) {
            const auto found = std::ranges::lower_bound(members, id, {}, &dat::Entry::id);
            if (found != members.end() && found->id == id) {
                return static_cast<std::uint32_t>(&*found - entries.data());
            }
        }
        start = group.end;
    }
    return std::nullopt;
}

Catalogue catalogueOf(const dat::GameData& data, const std::vector<GivenName>& given) {
    Catalogue catalogue;
    for (const dat::FileKind kind : dat::allFileKinds) {
        if (const dat::DatFile* const file = data.file(kind)) {
            addToCatalogue(catalogue, *file);
        }
    }
    for (const GivenName& name : given) {
        if (const auto index = catalogue.indexOf(name.file, name.id)) {
            catalogue.names.push_back({*index, name.text});
        }
    }
    for (std::uint32_t index = 0; index < catalogue.entries.size(); ++index) {
        const dat::Entry& entry = catalogue.entries[index];
        try {
            if (holdsText(entry.type())) {
                addNamesIn(catalogue, index, data.describe(entry));
            }
        } catch (const Error&) {
            catalogue.names.push_back({index, "cannot be read"}); // its page gives the cause
        }
    }
    std::ranges::stable_sort(catalogue.names, {}, &Catalogue::Name::entry);
    return catalogue;
}

std::span<const Matches::Match> Matches::in(std::size_t first, std::size_t end) const {
    return std::span(all).subspan(starts.at(first), starts.at(end) - starts.at(first));
}

Matches searchCatalogue(const Catalogue& catalogue, const QString& text) {
    Matches matches;
    CatalogueSearch search(catalogue);
    for (std::uint32_t entry = 0; const Catalogue::Group& group : catalogue.groups) {
        std::vector<SearchWord> words;
        for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
            if (!qstr(group.type).contains(word, Qt::CaseInsensitive)) {
                words.emplace_back(word);
            }
        }
        matches.starts.push_back(matches.all.size());
        for (; entry < group.end; ++entry) {
            if (const auto match = search.match(entry, words)) {
                matches.all.push_back(*match);
            }
        }
    }
    matches.starts.push_back(matches.all.size());
    return matches;
}

} // namespace ps::panels
