#pragma once

#include "views/workbench/widgets/Models.h"

namespace ps::client {
struct ClientState;
struct Object;
} // namespace ps::client

namespace ps::panels {

/// Every object that the client knows and that passes a filter. Texts are made only for the rows in view.
class ObjectTable : public workbench::TableModel {
public:
    enum Column { Name, Kind, Distance, Cell };

    explicit ObjectTable(QObject* parent);

    /// The filter is looked for in names, kinds, ids and cells.
    void update(const client::ClientState* state, const QString& filter, int sortColumn, Qt::SortOrder order);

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

        bool operator==(const Line&) const = default;
    };

    static Line lineOf(const client::ClientState& state, const client::Object& object);
    void replaceLines(std::vector<Line> lines);

    std::vector<Line> m_lines;
};

} // namespace ps::panels
