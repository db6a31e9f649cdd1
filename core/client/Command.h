#pragma once

#include "core/base/Archive.h"
#include "core/base/Format.h"

#include <memory>
#include <string_view>

namespace ps::client {

/// What a command holds that a recording for the public must not.
enum class Private { Nothing, Speech, Account };

/// What is the same for all commands of one type.
struct CommandKind {
    /// The tag names it in recordings and JSON, and so can never change.
    constexpr CommandKind(std::string_view stableTag, Private held) : tag(stableTag), privacy(held) {}

    /// Format 1 of recordings stored these bytes in place of the tag. No later command has any.
    template <std::size_t Size>
    constexpr CommandKind storedAs(const char (&bytes)[Size]) const {
        CommandKind kind = *this;
        kind.shortTag = {bytes, Size - 1};
        return kind;
    }

    constexpr CommandKind with(bool CommandKind::* trait) const {
        CommandKind kind = *this;
        kind.*trait = true;
        return kind;
    }

    std::string_view tag;
    Private privacy;
    std::string_view shortTag;
    bool anyTime = false;    ///< It needs no character in the world.
    bool silent = false;     ///< A setting or a key, which cannot fail: its outcome is not reported.
    bool latestOnly = false; ///< One that still waits in the queue is replaced by the next.
};

/// A struct with a `static constexpr CommandKind kind`, a describe() for one line of the timeline, a layout() beside it
/// unless it is empty, and a redact() if anything in it is private.
template <class Body>
concept CommandBody =
    requires(Body& body) {
        { Body::kind } -> std::same_as<const CommandKind&>;
        { body.describe() } -> std::same_as<std::string>;
    } && (std::is_empty_v<Body> || requires(Archive& io, Body& body) { layout(io, body); }) &&
    (Body::kind.privacy == Private::Nothing || requires(Body& body) { body.redact(); });

/// Something that a user asks of the client: immutable, and cheap to copy. Each feature declares its own bodies.
class Command {
public:
    template <CommandBody Body>
    Command(Body body) : m_body(std::make_shared<const Holder<Body>>(std::move(body))) {}

    /// Reads what write() wrote.
    template <CommandBody Body>
    static Command read(Archive& io) {
        Body body;
        transfer(io, body);
        return body;
    }

    /// The body if it is of that type, else null.
    template <CommandBody Body>
    const Body* as() const {
        return &kind() == &Body::kind ? &static_cast<const Holder<Body>&>(*m_body).body : nullptr;
    }

    const CommandKind& kind() const { return m_body->kind(); }
    std::string describe() const { return m_body->describe(); }

    /// The fields, without the tag.
    void write(Archive& io) const { m_body->write(io); }
    Command redacted() const { return m_body->redacted(); }

private:
    struct AnyBody {
        virtual ~AnyBody() = default;
        virtual const CommandKind& kind() const = 0;
        virtual std::string describe() const = 0;
        virtual void write(Archive& io) const = 0;
        virtual Command redacted() const = 0;
    };

    template <class Body>
    static void transfer(Archive& io, Body& body) {
        if constexpr (!std::is_empty_v<Body>) {
            layout(io, body);
        }
    }

    template <class Body>
    struct Holder final : AnyBody {
        explicit Holder(Body held) : body(std::move(held)) {}

        const CommandKind& kind() const override { return Body::kind; }
        std::string describe() const override { return body.describe(); }

        void write(Archive& io) const override {
            Body copy = body;
            transfer(io, copy);
        }

        Command redacted() const override {
            Body copy = body;
            if constexpr (Body::kind.privacy != Private::Nothing) {
                copy.redact();
            }
            return copy;
        }

        Body body;
    };

    std::shared_ptr<const AnyBody> m_body;
};

namespace command {

/// The base of a command that names one object and no more.
struct OnObject {
    ObjectId object;
};

inline void layout(Archive& io, OnObject& target) {
    io.field("object", target.object);
}

} // namespace command

} // namespace ps::client
