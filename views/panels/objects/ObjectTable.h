#pragma once

#include "views/panels/content/InstanceMarks.h"
#include "views/workbench/widgets/Models.h"

namespace ps::client {
struct ClientState;
struct Object;
} // namespace ps::client

namespace ps::panels {

/// Every object that the client knows, and the content's other instances in the player's landblock, if they pass a
/// filter. Texts are made only for the rows in view.
class ObjectTable : public workbench::TableModel {
public:
    enum Column { Name, Kind, Distance, Cell };

    ObjectTable(const workbench::Workbench& bench, QObject* parent);

    /// The filter is looked for in names, kinds, ids and cells.
    void update(const client::ClientState* state, const QString& filter, int sortColumn, Qt::SortOrder order);

    /// How many there are without the filter.
    int total() const { return m_total; }

    /// -1 if it is not listed.
    int rowOf(ObjectId id) const;
    ObjectId idAt(int row) const { return m_lines.at(row).id; }

    int rowCount(const QModelIndex& parent = {}) const override;
    workbench::Item item(int row, int column) const override;

private:
    struct Line {
        ObjectId id;
        std::string name;
        std::string_view kind;
        int decimetres = 0; ///< The most that an int holds, for what is not in the world.
        CellId cell;
        ObjectId holder;
        bool onlyInContent = false;

        bool matches(const QString& filter) const;
        bool operator==(const Line&) const = default;
    };

    static Line lineOf(const client::ClientState& state, const client::Object& object);
    std::vector<Line> allLines(const client::ClientState& state) const;
    void replaceLines(std::vector<Line> lines);

    InstanceMarks m_marks;
    std::vector<Line> m_lines;
    int m_total = 0;
};

} // namespace ps::panels
