#include "views/shell/CaptureChooser.h"

#include "core/base/QtText.h"
#include "core/net/capture/CaptureFile.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace ps::shell {
namespace {

QTreeWidget* captureList(const std::vector<net::ArchivedCapture>& captures) {
    auto* list = new QTreeWidget;
    list->setHeaderLabels({"Capture", "Size"});
    list->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setTextElideMode(Qt::ElideMiddle);
    for (const net::ArchivedCapture& capture : captures) {
        auto* item = new QTreeWidgetItem(list, {capture.name, qstr(byteSize(capture.size))});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->setCurrentItem(list->topLevelItem(0));
    return list;
}

/// The first match becomes current. With none, nothing is.
void filterCaptures(QTreeWidget& list, const QString& text) {
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < list.topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list.topLevelItem(row);
        const bool matches = item->text(0).contains(text, Qt::CaseInsensitive);
        item->setHidden(!matches);
        if (matches && !first) {
            first = item;
        }
    }
    list.setCurrentItem(first);
}

} // namespace

CaptureChooser::CaptureChooser(QWidget& parent, const QString& archive,
                               const std::vector<net::ArchivedCapture>& captures)
    : QDialog(&parent) {
    setWindowTitle("Open Capture");
    resize(520, 360);
    QLabel* heading = workbench::plainLabel(
        qformat("{} holds {}.", QFileInfo(archive).fileName(), counted(std::ssize(captures), "capture")));
    heading->setWordWrap(true);
    auto* filter = new QLineEdit;
    filter->setPlaceholderText("Filter by name");
    filter->setClearButtonEnabled(true);
    QTreeWidget* list = captureList(captures);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(heading);
    column->addWidget(filter);
    column->addWidget(list);
    column->addWidget(buttons);
    list->setFocus();

    const auto choose = [this, list, archive] {
        if (const QTreeWidgetItem* item = list->currentItem()) {
            emit chosen(archive + '/' + item->text(0));
            accept();
        }
    };
    connect(filter, &QLineEdit::textChanged, list, [list](const QString& text) { filterCaptures(*list, text); });
    connect(list, &QTreeWidget::currentItemChanged, buttons, [buttons](const QTreeWidgetItem* item) {
        buttons->button(QDialogButtonBox::Open)->setEnabled(item != nullptr);
    });
    connect(list, &QTreeWidget::itemDoubleClicked, this, choose);
    connect(buttons, &QDialogButtonBox::accepted, this, choose);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace ps::shell
