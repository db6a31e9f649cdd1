#pragma once

#include "core/base/Ids.h"

#include <string>

// What a server asks the player to answer with yes or no.

namespace ps::net {

enum class QuestionKind : std::uint32_t {
    None,
    Allegiance,
    AlterSkill,
    AlterAttribute,
    Fellowship,
    Craft,
    Augmentation,
    YesNo
};

struct Question {
    QuestionKind kind = QuestionKind::None;
    std::uint32_t context = 0;
    std::string text; ///< For a fellowship or an oath, only the asker's name.
};

struct QuestionWithdrawn {
    QuestionKind kind = QuestionKind::None;
    std::uint32_t context = 0;
};

struct AnswerQuestion {
    QuestionKind kind = QuestionKind::None;
    std::uint32_t context = 0;
    bool accepted = false;
};

} // namespace ps::net
