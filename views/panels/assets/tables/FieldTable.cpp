#include "views/panels/assets/tables/FieldTable.h"

#include <algorithm>
#include <map>

namespace ps::panels {
namespace {

std::string memberPath(const std::string& parent, const Field& member) {
    return parent.empty() ? member.name : parent + "." + member.name;
}

void gatherLists(const Field& group, const std::string& path, std::vector<FieldList>& lists) {
    for (const Field& member : group.children) {
        if (member.shape == Field::Shape::List && !member.children.empty()) {
            lists.push_back({memberPath(path, member), &member});
        } else if (member.shape == Field::Shape::Group) {
            gatherLists(member, memberPath(path, member), lists);
        }
    }
}

void fillLastRow(FieldTable& table, std::map<std::string, std::size_t>& places, const Field& field,
                 const std::string& path) {
    if (field.shape == Field::Shape::Group) {
        for (const Field& member : field.children) {
            fillLastRow(table, places, member, memberPath(path, member));
        }
        return;
    }
    const auto [place, isNew] = places.try_emplace(path, places.size());
    if (isNew) {
        table.columns.push_back(path.empty() ? "value" : path);
    }
    table.rows.back().resize(places.size());
    table.rows.back()[place->second] = &field;
}

/// An item's name is what people look for, wherever the file has it.
void putNameFirst(FieldTable& table) {
    const auto name = std::ranges::find(table.columns, "name");
    if (name == table.columns.end()) {
        return;
    }
    const auto move = [place = name - table.columns.begin()](auto& cells) {
        std::rotate(cells.begin(), cells.begin() + place, cells.begin() + place + 1);
    };
    move(table.columns);
    std::ranges::for_each(table.rows, move);
}

} // namespace

std::vector<FieldList> listsIn(const Field& record) {
    std::vector<FieldList> lists;
    gatherLists(record, {}, lists);
    return lists;
}

FieldTable tableOf(const Field& list) {
    FieldTable table;
    std::map<std::string, std::size_t> places;
    for (const Field& item : list.children) {
        table.rows.emplace_back();
        fillLastRow(table, places, item, {});
    }
    for (auto& row : table.rows) {
        row.resize(table.columns.size());
    }
    putNameFirst(table);
    return table;
}

std::string cellText(const Field& field) {
    constexpr std::size_t longest = 4000;
    if (field.shape == Field::Shape::Value || field.shape == Field::Shape::Tuple) {
        return field.summary();
    }
    std::string text;
    for (const Field& part : field.children) {
        if (text.size() > longest) {
            return text + ", …";
        }
        const bool nested = part.shape == Field::Shape::Group || part.shape == Field::Shape::List;
        text += text.empty() ? "" : ", ";
        text += field.shape == Field::Shape::Group ? part.name + " " : "";
        text += nested ? "(" + cellText(part) + ")" : cellText(part);
    }
    return text;
}

} // namespace ps::panels
