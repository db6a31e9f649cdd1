#pragma once

#include "core/base/Ids.h"

#include <QListWidget>

namespace ps::client {
struct Login;
}

namespace ps::panels {

/// An account's characters.
class CharacterChooser : public QListWidget {
public:
    CharacterChooser();

    /// Keeps to the one that was chosen, or else the one last played.
    void setCharacters(const client::Login& login);

    /// None if the account has no character that can be played.
    ObjectId chosen() const;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ps::panels
