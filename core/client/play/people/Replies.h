#pragma once

#include "core/client/Answers.h"

#include <span>

// How to tell what a server made of a request about people, which it mostly answers in words.

namespace ps::client {

/// What a private recording holds in place of a name or a text that was typed.
constexpr std::string_view removedText = "(removed)";

/// For what is answered with any number of lines, or none. What those say is for the player to judge.
Outcome untilRead(Step& step);

/// The same, but it waits only a moment for a server that says nothing at all.
Outcome untilReadOrQuiet(Step& step);

/// For what a server does at once or not at all. Done when `isSo` holds after an event; refused by a notice, or if the
/// server has read on without doing it, and then with what it said meanwhile.
Outcome untilSo(Step& step, const std::string& awaited, const std::function<bool(const Step&)>& isSo);

/// For a long wait, in which other refusals may come: one with one of these codes, or a line of the server's own that
/// has one of these phrases.
std::optional<Outcome> claimRefusalAmong(Step& step, std::span<const std::uint32_t> codes,
                                         std::span<const std::string_view> phrases);

/// Whatever the case. Servers put a + before the names of their staff, which need not be typed.
bool isSameName(std::string_view one, std::string_view other);

} // namespace ps::client
