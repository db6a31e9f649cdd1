#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

// What a recording without account and chat leaves out of a message: accounts' names, and whatever a player or an
// operator wrote. Characters' names stay, and so must everything that decides where things are.

namespace ps::net {

struct Properties;

inline constexpr struct NothingPrivate {
} nothingPrivate;

/// Only the header is kept, so it is not for a message that a replay needs.
inline constexpr struct WholeBodyPrivate {
} wholeBodyPrivate;

/// Puts "(removed)" in its place.
void removeText(std::string& text);
void removeText(std::optional<std::string>& text);

/// Keeps only the string properties that are known to be the game's own words.
void removePrivateProperty(std::uint32_t key, std::string& value);
void removePrivateProperties(Properties& properties);

/// How one kind of message is made fit to share.
struct Redaction {
    bool dropsBody = false;

    /// A copy of the body without its private parts. Empty if there is no need of one.
    std::function<std::shared_ptr<const void>(const void* body)> cleanedCopy;
};

/// One of `nothingPrivate`, `wholeBodyPrivate`, `&Body::text`, `{&Body::text, &Body::other}`, or a function that takes
/// the private parts out of a `Body&`.
template <class Body>
struct PrivateParts : Redaction {
    PrivateParts(NothingPrivate /*tag*/) {}
    PrivateParts(WholeBodyPrivate /*tag*/) : Redaction{.dropsBody = true} {}
    PrivateParts(void (*clean)(Body&)) : Redaction(cleaningWith(clean)) {}

    template <class First, class... Others>
    PrivateParts(First Body::* first, Others Body::*... others)
        : Redaction(cleaningWith([=](Body& body) {
              removeText(body.*first);
              (removeText(body.*others), ...);
          })) {}

private:
    template <class Clean>
    static Redaction cleaningWith(Clean clean) {
        return {.cleanedCopy = [clean](const void* body) -> std::shared_ptr<const void> {
            auto copy = std::make_shared<Body>(*static_cast<const Body*>(body));
            clean(*copy);
            return copy;
        }};
    }
};

} // namespace ps::net
