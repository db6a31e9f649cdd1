#pragma once

#include "core/base/Ids.h"

#include <QListWidget>

#include <functional>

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

    /// None unless the current one can be played.
    ObjectId chosen() const;

    /// None unless the current one is being deleted.
    ObjectId restorable() const;

    /// Asks for the current one's name to be typed, and returns at once.
    void confirmDeletion(const std::function<void(ObjectId)>& confirmed);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ps::panels
