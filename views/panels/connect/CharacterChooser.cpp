#include "views/panels/connect/CharacterChooser.h"

#include "core/base/QtText.h"
#include "core/client/login/Login.h"
#include "views/workbench/look/Icons.h"
#include "views/workbench/look/Theme.h"

#include <QPainter>

namespace ps::panels {

CharacterChooser::CharacterChooser() {
    setObjectName("characters");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
}

void CharacterChooser::setCharacters(const client::Login& login) {
    const ObjectId wanted = chosen() ? chosen() : login.chosen;
    clear();
    for (const net::CharacterSummary& character : login.characters.characters) {
        auto* row = new QListWidgetItem(workbench::iconOf(workbench::icons::person), qstr(character.name), this);
        row->setData(Qt::UserRole, character.id.value);
        row->setSizeHint({0, 2 * fontMetrics().height()});
        if (character.secondsUntilDeleted != 0) {
            row->setText(row->text() + " (being deleted)");
            row->setFlags(Qt::NoItemFlags);
        } else if (!currentItem() || character.id == wanted) {
            setCurrentItem(row);
        }
    }
}

ObjectId CharacterChooser::chosen() const {
    return currentItem() ? ObjectId(currentItem()->data(Qt::UserRole).toUInt()) : ObjectId();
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
