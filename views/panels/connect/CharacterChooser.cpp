#include "views/panels/connect/CharacterChooser.h"

#include "core/base/QtText.h"
#include "core/client/login/Login.h"
#include "views/workbench/look/Icons.h"
#include "views/workbench/look/Theme.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace ps::panels {

namespace {

constexpr int beingDeletedRole = Qt::UserRole + 1;

} // namespace

CharacterChooser::CharacterChooser() {
    setObjectName("characters");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
}

void CharacterChooser::setCharacters(const client::Login& login) {
    const ObjectId wanted = currentItem() ? ObjectId(currentItem()->data(Qt::UserRole).toUInt()) : login.chosen;
    clear();
    for (const net::CharacterSummary& character : login.characters.characters) {
        auto* row = new QListWidgetItem(workbench::iconOf(workbench::icons::person), qstr(character.name), this);
        row->setData(Qt::UserRole, character.id.value);
        row->setSizeHint({0, 2 * fontMetrics().height()});
        if (character.secondsUntilDeleted != 0) {
            row->setText(row->text() + " (being deleted)");
            row->setData(beingDeletedRole, true);
            row->setForeground(workbench::colourOf(workbench::Tone::Muted));
        }
        if (character.id == wanted || (!currentItem() && character.secondsUntilDeleted == 0)) {
            setCurrentItem(row);
        }
    }
}

ObjectId CharacterChooser::chosen() const {
    return currentItem() && !restorable() ? ObjectId(currentItem()->data(Qt::UserRole).toUInt()) : ObjectId();
}

ObjectId CharacterChooser::restorable() const {
    const QListWidgetItem* const row = currentItem();
    return row && row->data(beingDeletedRole).toBool() ? ObjectId(row->data(Qt::UserRole).toUInt()) : ObjectId();
}

void CharacterChooser::confirmDeletion(const std::function<void(ObjectId)>& confirmed) {
    const QString listed = currentItem()->text();
    const QString name = listed.mid(listed.startsWith('+') ? 1 : 0);
    auto* question = new QDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle("Delete Character");
    QLabel* warning = workbench::plainLabel(qformat(
        "{} will be deleted with all that they own. Most servers let you restore a character for an hour, and after "
        "that nobody can.\n\nType the name to go on.",
        name));
    warning->setWordWrap(true);
    auto* typed = new QLineEdit;
    typed->setObjectName("nameToDelete");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* proceed = buttons->addButton("Delete", QDialogButtonBox::AcceptRole);
    proceed->setObjectName("confirmDeletion");
    proceed->setEnabled(false);
    auto* column = new QVBoxLayout(question);
    column->addWidget(warning);
    column->addWidget(typed);
    column->addWidget(buttons);
    connect(typed, &QLineEdit::textChanged, proceed, [proceed, name](const QString& text) {
        proceed->setEnabled(text.trimmed().compare(name, Qt::CaseInsensitive) == 0);
    });
    connect(buttons, &QDialogButtonBox::accepted, question, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, question, &QDialog::reject);
    connect(question, &QDialog::accepted, this, [confirmed, id = chosen()] { confirmed(id); });
    question->open();
}

void CharacterChooser::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.setPen(workbench::colourOf(workbench::Tone::Muted));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, "This account has no character yet.");
    }
}

} // namespace ps::panels
