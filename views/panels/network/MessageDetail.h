#pragma once

#include "core/net/Message.h"

#include <QWidget>

class QLabel;
class QModelIndex;

namespace ps::workbench {
class ItemView;
class RowModel;
class Selection;
} // namespace ps::workbench

namespace ps::panels {

class MessageBytes;

/// One message: its fields beside its bytes. Choosing either shows the other.
class MessageDetail : public QWidget {
public:
    explicit MessageDetail(workbench::Selection& selection);

    void setMessage(const std::optional<net::Message>& message);

    /// Selects the innermost field that the byte is part of.
    void selectFieldAt(std::size_t offset);

    const MessageBytes& bytes() const { return *m_bytes; }

private:
    const Field& fieldAt(const QModelIndex& index) const;

    std::shared_ptr<const Field> m_root;
    QLabel* m_title;
    workbench::RowModel* m_fields;
    workbench::ItemView* m_tree;
    MessageBytes* m_bytes;
};

} // namespace ps::panels
