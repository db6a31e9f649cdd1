#include "views/panels/connect/PatchesDialog.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/Overlay.h"
#include "core/world/Assets.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace ps::panels {
namespace {

bool isOverlayInUse(const workbench::Workbench& bench, const QString& path) {
    const auto& assets = bench.data().assets;
    return assets && assets->data().overlay() && QFileInfo(assets->data().overlay()->path()) == QFileInfo(path);
}

QString patchedIterations(const dat::Overlay& overlay) {
    QStringList files;
    for (const dat::FileKind kind : dat::allFileKinds) {
        if (overlay.iteration(kind) > 0) {
            files << qformat("{} {}", kind, overlay.iteration(kind));
        }
    }
    return files.isEmpty() ? "none whole yet" : files.join(", ");
}

} // namespace

PatchesDialog::PatchesDialog(workbench::Workbench& bench, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_table(new QTreeWidget), m_details(workbench::plainLabel()) {
    setWindowTitle("Server Patches");
    QLabel* const about = workbench::plainLabel(
        "What a server sends to update the game data is kept apart from your files, and is used only with that "
        "server. If you discard it, the server sends it again at the next login.",
        workbench::LabelStyle::Muted);
    about->setWordWrap(true);
    m_table->setHeaderLabels({"Server", "Iterations", "Records", "Size", "Your data"});
    m_table->setRootIsDecorated(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_details->setWordWrap(true);
    m_details->setAlignment(Qt::AlignTop);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_details->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox;
    m_discard = buttons->addButton("&Discard", QDialogButtonBox::ResetRole);
    m_discard->setObjectName("discard");
    m_discard->setAutoDefault(false);
    buttons->addButton("Close", QDialogButtonBox::RejectRole)->setDefault(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->addWidget(about);
    column->addWidget(m_table, 1);
    column->addWidget(m_details);
    column->addWidget(buttons);
    resize(125 * fontMetrics().averageCharWidth(), 22 * fontMetrics().lineSpacing());

    connect(m_table, &QTreeWidget::currentItemChanged, this, &PatchesDialog::showChosen);
    connect(m_discard, &QPushButton::clicked, this, &PatchesDialog::discard);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list();
}

void PatchesDialog::list() {
    m_table->clear();
    m_notes.clear();
    m_paths = dat::Overlay::filesIn(m_bench.patchFolder());
    const auto& own = m_bench.data().ownAssets();
    for (const QString& path : std::as_const(m_paths)) {
        try {
            const dat::Overlay overlay(path);
            const dat::Overlay::Totals totals = overlay.totals();
            const QString base = own && own->data().identity() == overlay.base() ? "The open files" : "Other files";
            m_notes << qformat("Over {}. Purged, and fetched when you go there: {}.\n{}", overlay.base(),
                               counted(static_cast<long long>(totals.purged), "record"),
                               QDir::toNativeSeparators(path));
            m_table->addTopLevelItem(
                new QTreeWidgetItem({qstr(plainText(overlay.server())), patchedIterations(overlay),
                                     qstr(withThousands(static_cast<long long>(totals.records))),
                                     qstr(byteSize(totals.bytes)), isOverlayInUse(m_bench, path) ? "In use" : base}));
        } catch (const Error& error) {
            m_notes << error.what();
            m_table->addTopLevelItem(new QTreeWidgetItem(QStringList{"Unreadable"}));
        }
    }
    m_table->setCurrentItem(m_table->topLevelItem(0));
    showChosen();
}

void PatchesDialog::showChosen() {
    const int row = m_table->indexOfTopLevelItem(m_table->currentItem());
    m_discard->setEnabled(row >= 0);
    m_details->setText(m_paths.isEmpty() ? "No server's patches are kept." : m_notes.value(row));
}

void PatchesDialog::discard() {
    const QString path = m_paths.value(m_table->indexOfTopLevelItem(m_table->currentItem()));
    if (isOverlayInUse(m_bench, path)) {
        m_bench.attempt([this] { m_bench.startLocalServer(); }); // which asks before it leaves a server
    }
    if (isOverlayInUse(m_bench, path)) {
        return;
    }
    if (QFile file(path); file.remove()) {
        list();
    } else {
        m_details->setText(qformat("Cannot delete {}: {}.", QDir::toNativeSeparators(path), file.errorString()));
    }
}

void showServerPatches(workbench::Workbench& bench, QWidget* parent) {
    auto* dialog = new PatchesDialog(bench, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace ps::panels
