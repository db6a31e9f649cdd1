#include "core/content/tables/Schema.h"

#include <algorithm>
#include <limits>

namespace ps::content {
namespace {

using Names = std::vector<std::string_view>;
using Columns = std::vector<Column>;
using enum Column::Type;

constexpr double nullValue = std::numeric_limits<double>::quiet_NaN();

Columns withPosition(Columns columns, std::optional<double> fallback, const Columns& after = {}) {
    columns.push_back({"obj_cell_id", Id, fallback});
    for (const char* name : {"origin_x", "origin_y", "origin_z", "angles_w", "angles_x", "angles_y", "angles_z"}) {
        columns.push_back({name, Real, fallback});
    }
    columns.insert(columns.end(), after.begin(), after.end());
    return columns;
}

Names aroundPosition(Names names, const Names& after = {}) {
    for (const Column& each : withPosition({}, {})) {
        names.push_back(each.name);
    }
    names.insert(names.end(), after.begin(), after.end());
    return names;
}

Schema propertySchema(Table table, std::string_view name, Column::Type type) {
    return {table,        name, {{"object_id"}, {"type"}, {"value", type}}, 2, {"id", "object_id", "type", "value"},
            Table::Weenie};
}

Schema actionSchema() {
    return {Table::Action,
            "weenie_properties_emote_action",
            withPosition({{"emote_id"}, {"order"}, {"type"}}, nullValue),
            2,
            aroundPosition({"id",
                            "emote_id",
                            "order",
                            "type",
                            "delay",
                            "extent",
                            "motion",
                            "message",
                            "test_string",
                            "min",
                            "max",
                            "min_64",
                            "max_64",
                            "min_dbl",
                            "max_dbl",
                            "stat",
                            "display",
                            "amount",
                            "amount_64",
                            "hero_x_p_64",
                            "percent",
                            "spell_id",
                            "wealth_rating",
                            "treasure_class",
                            "treasure_type",
                            "p_script",
                            "sound",
                            "destination_type",
                            "weenie_class_id",
                            "stack_size",
                            "palette",
                            "shade",
                            "try_to_bond"}),
            Table::Emote};
}

std::vector<Schema> makeSchemas() {
    return {
        {Table::Weenie,
         "weenie",
         {{"class_id"}, {"class_name", Text, 0}, {"type", Integer, 0}},
         1,
         {"class_id", "class_name", "type", "last_modified"}},
        propertySchema(Table::Int, "weenie_properties_int", Integer),
        propertySchema(Table::Bool, "weenie_properties_bool", Integer),
        propertySchema(Table::Float, "weenie_properties_float", Real),
        propertySchema(Table::String, "weenie_properties_string", Text),
        propertySchema(Table::DataId, "weenie_properties_d_i_d", Id),
        {Table::Position, "weenie_properties_position", withPosition({{"object_id"}, {"position_type"}}, {}), 2,
         aroundPosition({"id", "object_id", "position_type"}), Table::Weenie},
        {Table::Emote,
         "weenie_properties_emote",
         {{"object_id"}, {"id", Id, nullValue}, {"category", Id, 0}},
         2,
         {"id", "object_id", "category", "probability", "weenie_class_id", "style", "substyle", "quest", "vendor_type",
          "min_health", "max_health"},
         Table::Weenie,
         true},
        actionSchema(),
        {Table::Instance, "landblock_instance",
         withPosition({{"guid", Id, nullValue}, {"weenie_class_id"}}, {},
                      {{"is_link_child", Integer, 0}, {"landblock", Integer, nullValue}}),
         1, aroundPosition({"guid", "landblock", "weenie_class_id"}, {"is_link_child", "last_modified"}), std::nullopt,
         true},
        {Table::Link,
         "landblock_instance_link",
         {{"parent_guid"}, {"child_guid"}},
         2,
         {"id", "parent_guid", "child_guid", "last_modified"},
         Table::Instance},
    };
}

} // namespace

std::optional<std::size_t> Schema::find(std::string_view column) const {
    const auto found = std::ranges::find(columns, column, &Column::name);
    return found == columns.end() ? std::nullopt : std::optional<std::size_t>(found - columns.begin());
}

std::span<const Schema> allSchemas() {
    static const std::vector<Schema> schemas = makeSchemas(); // in the order of Table
    return schemas;
}

const Schema& schemaOf(Table table) {
    return allSchemas()[static_cast<std::size_t>(table)];
}

const Schema* schemaNamed(std::string_view name) {
    const std::span<const Schema> schemas = allSchemas();
    const auto found = std::ranges::find(schemas, name, &Schema::name);
    return found == schemas.end() ? nullptr : &*found;
}

} // namespace ps::content
