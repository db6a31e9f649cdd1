#pragma once

#include "core/client/Command.h"
#include "core/net/messages/Questions.h"

#include <vector>

namespace ps::client {

class Features;

/// What the server has asked, and the player has not yet answered with yes or no.
struct Questions {
    struct Open {
        net::Question question;
        std::int64_t tick = 0; ///< When it was asked.
    };

    std::vector<Open> open; ///< Oldest first.
};

std::string describe(const Questions& questions);

/// In whole sentences. Of a fellowship or an oath, a server sends only the asker's name.
std::string wordingOf(const net::Question& question);

namespace command {

struct Answer {
    static constexpr CommandKind kind{"questions.answer", Private::Nothing};

    bool yes = false;
    std::uint32_t context = 0; ///< Which question; 0 for the oldest.

    std::string describe() const { return yes ? "Answer yes" : "Answer no"; }
};

void layout(Archive& io, Answer& answer);

} // namespace command

void addQuestions(Features& features);

} // namespace ps::client
