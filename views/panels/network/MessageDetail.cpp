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
namespace {

QString whyNotDecoded(const net::Message& message) {
    if (message.problem().empty()) {
        return {};
    }
    return message.known() ? qformat("Malformed: {}", message.problem())
                           : qformat("Skipped: the layout of {} is not known.", message.opcode());
}

} // namespace

MessageDetail::MessageDetail(workbench::Selection& selection)
    : m_title(workbench::plainLabel()),
      m_fields(new workbench::RowModel({{"Field", 13}, {"Value", 10}}, this)),
      m_tree(new workbench::ItemView(m_fields, selection, workbench::ItemView::Shape::Tree)),
      m_bytes(new MessageBytes([this](std::size_t offset) { selectFieldAt(offset); })) {
    m_title->setObjectName("messageNote");
    m_title->setContentsMargins(6, 3, 6, 3);
    m_title->setWordWrap(true);
    m_tree->setObjectName("messageFields");

    auto* split = new QSplitter;
    split->setHandleWidth(1);
    split->addWidget(m_tree);
    split->addWidget(m_bytes);
    split->setSizes({6000, 4000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_title);
    column->addWidget(split, 1);

    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        m_bytes->highlight(index.isValid() ? MessageBytes::Run{fieldAt(index).offset, fieldAt(index).size}
                                           : MessageBytes::Run{});
    });
    setMessage({});
}

void MessageDetail::setMessage(const std::optional<net::Message>& message) {
    m_tree->selectionModel()->clear();
    m_fields->setRows({});
    m_root = std::make_shared<const Field>(message ? message->describe() : Field{});
    m_fields->setRows(workbench::fieldRows(m_root));
    for (int row = 0; row < m_fields->rowCount(); ++row) {
        if (m_root->children[row].shape == Field::Shape::Group) {
            m_tree->expand(m_fields->index(row, 0));
        }
    }
    m_bytes->setBytes(message ? message->bytes() : Bytes());
    m_title->setText(message ? whyNotDecoded(*message) : "Select a message to see its fields and bytes.");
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
    while (m_fields->hasChildren(found)) {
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
