#pragma once

#include "core/client/Command.h"
#include "core/client/login/Login.h"

namespace ps::client::command {

/// The first event of every session.
struct Begin {
    static constexpr CommandKind kind = CommandKind("login.begin", Private::Nothing)
                                            .storedAs("\x00")
                                            .with(&CommandKind::anyTime)
                                            .with(&CommandKind::silent);

    LoginPlan plan;

    static std::string describe() { return "Begin"; }
};

struct ChooseCharacter : OnObject {
    static constexpr CommandKind kind =
        CommandKind("login.choose", Private::Nothing).storedAs("\x01").with(&CommandKind::anyTime);

    std::string describe() const { return fmt::format("Choose character {}", object); }
};

struct CreateCharacter {
    static constexpr CommandKind kind =
        CommandKind("login.create", Private::Account).storedAs("\x02").with(&CommandKind::anyTime);

    net::CharacterCreate request; ///< The client fills in the account and slot.

    std::string describe() const { return "Create character " + request.name; }
    void redact() { request.account.clear(); }
};

struct LogOff {
    static constexpr CommandKind kind = CommandKind("login.log-off", Private::Nothing).storedAs("\x03");

    static std::string describe() { return "Log off"; }
};

void layout(Archive& io, Begin& begin);
void layout(Archive& io, CreateCharacter& creation);

} // namespace ps::client::command
