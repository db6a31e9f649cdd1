#pragma once

#include "core/client/Command.h"

namespace ps::client {

class Features;

namespace command {

struct DeleteCharacter : OnObject {
    static constexpr CommandKind kind = CommandKind("login.delete", Private::Nothing).with(&CommandKind::anyTime);

    std::string describe() const { return fmt::format("Delete character {}", object); }
};

struct RestoreCharacter : OnObject {
    static constexpr CommandKind kind = CommandKind("login.restore", Private::Nothing).with(&CommandKind::anyTime);

    std::string describe() const { return fmt::format("Restore character {}", object); }
};

} // namespace command

void addDeletion(Features& features);

} // namespace ps::client
