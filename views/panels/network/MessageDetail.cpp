#include "views/panels/network/MessageDetail.h"

#include "core/base/QtText.h"
#include "views/panels/network/MessageBytes.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/Models.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

namespace ps::panels {

MessageDetail::MessageDetail(workbench::Selection& selection)
    : m_linkLine(workbench::plainLabel()),
      m_title(workbench::plainLabel()),
      m_split(new QSplitter),
      m_fields(new workbench::RowModel({{"Field", 16}, {"Value", 10}}, this)),
      m_tree(new workbench::ItemView(m_fields, selection, workbench::ItemView::Shape::Tree)),
      m_bytes(new MessageBytes([this](std::size_t offset) { selectFieldAt(offset); })) {
    m_title->setObjectName("messageNote");
    m_linkLine->setObjectName("messageLinks");
    m_linkLine->setTextFormat(Qt::RichText); // setContent() escapes all of it
    m_linkLine->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    for (QLabel* label : {m_linkLine, m_title}) {
        label->setContentsMargins(6, 3, 6, 3);
        label->setWordWrap(true);
    }
    m_tree->setObjectName("messageFields");

    m_split->setHandleWidth(1);
    m_split->addWidget(m_tree);
    m_split->addWidget(m_bytes);
    m_split->setSizes({6000, 4000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_linkLine);
    column->addWidget(m_title);
    column->addWidget(m_split, 1);

    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        m_bytes->highlight(index.isValid() ? MessageBytes::Run{fieldAt(index).offset, fieldAt(index).size}
                                           : MessageBytes::Run{});
    });
    connect(m_linkLine, &QLabel::linkActivated, this, [this](const QString& number) {
        const std::function<void()> follow = m_links.at(number.toUInt()).follow; // which may replace the links
        follow();
    });
    setContent({});
}

void MessageDetail::resizeEvent(QResizeEvent* /*event*/) {
    const Qt::Orientation wanted = width() > 2 * height() ? Qt::Horizontal : Qt::Vertical;
    if (m_split->orientation() != wanted) {
        m_split->setOrientation(wanted);
        m_split->setSizes(wanted == Qt::Horizontal ? QList{6000, 4000} : QList{7200, 2800});
    }
}

void MessageDetail::setContent(Content content) {
    m_tree->selectionModel()->clear();
    m_fields->setRows({});
    m_root = std::make_shared<const Field>(std::move(content.fields));
    m_fields->setRows(workbench::fieldRows(m_root));
    for (int row = 0; row < m_fields->rowCount(); ++row) {
        if (m_root->children[row].shape != Field::Shape::List) {
            m_tree->expand(m_fields->index(row, 0));
        }
    }
    m_bytes->setBytes(std::move(content.bytes));
    m_links = std::move(content.links);
    QStringList parts;
    for (const Link& link : m_links) {
        const QString text = link.text.toHtmlEscaped();
        parts << (link.follow ? qformat("<a href='{}'>{}</a>", parts.size(), text) : text);
    }
    m_linkLine->setText(parts.join(" · "));
    m_linkLine->setVisible(!parts.isEmpty());
    m_title->setText(m_root->children.empty() && content.note.isEmpty() ? "Select a row to see its fields and bytes."
                                                                        : content.note);
    m_title->setVisible(!m_title->text().isEmpty());
}

const Field& MessageDetail::fieldAt(const QModelIndex& index) const {
    return index.isValid() ? fieldAt(index.parent()).children.at(index.row()) : *m_root;
}

void MessageDetail::selectFieldAt(std::size_t offset) {
    const auto holdsByte = [offset](const Field& field) {
        return MessageBytes::Run{field.offset, field.size}.holds(offset);
    };
    QModelIndex found;
    while (m_fields->hasChildren(found) && fieldAt(found).shape != Field::Shape::Value) {
        m_fields->fetchMore(found);
        const std::vector<Field>& children = fieldAt(found).children;
        const auto child = std::ranges::find_if(children, holdsByte);
        if (child == children.end()) {
            break;
        }
        found = m_fields->index(static_cast<int>(child - children.begin()), 0, found);
    }
    m_tree->setCurrentIndex(found);
    m_tree->scrollTo(found);
}

} // namespace ps::panels
