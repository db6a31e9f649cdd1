#pragma once

#include "core/base/Geometry.h"
#include "core/base/Ids.h"
#include "views/workbench/Panel.h"

#include <memory>

class QLineEdit;

namespace ps {
struct Field;
}

namespace ps::client {
struct Object;
}

namespace ps::net {
struct CreateObject;
}

namespace ps::workbench {
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

struct Extensions;
class ObjectTable;

/// The objects that the server has created, and the fields of the selected one.
class ObjectsPanel : public workbench::Panel {
public:
    explicit ObjectsPanel(workbench::Workbench& bench);

    const ObjectTable& table() const { return *m_table; }
    const workbench::RowModel& fields() const { return *m_fields; }

protected:
    void refresh() override;

private:
    void markSelectedRow(ObjectId selected);
    void showFields(ObjectId id);
    void showMenu(const QPoint& point);

    ObjectTable* m_table;
    workbench::RowModel* m_fields;
    workbench::ItemView* m_list;
    workbench::ItemView* m_fieldTree;
    QLineEdit* m_filter;
    QLabel* m_count;

    Vec3 m_measuredFrom{0};
    ObjectId m_shown;
    std::shared_ptr<const net::CreateObject> m_described;
    std::shared_ptr<const Field> m_description;
};

void addObjects(Extensions& extensions);

} // namespace ps::panels
