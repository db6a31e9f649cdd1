#pragma once

#include "core/net/Message.h"

#include <QWidget>

#include <functional>

class QLabel;
class QModelIndex;
class QSplitter;

namespace ps::workbench {
class ItemView;
class RowModel;
class Selection;
} // namespace ps::workbench

namespace ps::panels {

class MessageBytes;

/// One message or packet: its fields, and its bytes beside or below them. Choosing either shows the other.
class MessageDetail : public QWidget {
public:
    explicit MessageDetail(workbench::Selection& selection);

    struct Link {
        QString text;
        std::function<void()> follow; ///< Without one, it is plain text.
    };

    struct Content {
        Field fields;
        Bytes bytes;
        QString note;
        std::vector<Link> links; ///< In a line above the rest.
    };

    void setContent(Content content);

    /// Selects the innermost field that the byte is part of.
    void selectFieldAt(std::size_t offset);

    const MessageBytes& bytes() const { return *m_bytes; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const Field& fieldAt(const QModelIndex& index) const;

    std::shared_ptr<const Field> m_root;
    std::vector<Link> m_links;
    QLabel* m_linkLine;
    QLabel* m_title;
    QSplitter* m_split;
    workbench::RowModel* m_fields;
    workbench::ItemView* m_tree;
    MessageBytes* m_bytes;
};

} // namespace ps::panels
