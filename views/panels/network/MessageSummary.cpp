#include "views/panels/network/MessageSummary.h"

#include "core/base/QtText.h"
#include "core/net/messages/Movement.h"
#include "core/net/messages/Objects.h"
#include "views/panels/network/FieldMeanings.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace ps::panels {
namespace {

std::optional<ObjectId> objectIn(const Field& field) {
    const auto* hex = std::get_if<HexValue>(&field.value);
    return hex && hex->names == HexValue::Names::Object
               ? std::optional(ObjectId(static_cast<std::uint32_t>(hex->value)))
               : std::nullopt;
}

bool anyObjectIn(const Field& field, const std::function<bool(ObjectId)>& wanted) {
    const std::optional<ObjectId> object = objectIn(field);
    return (object && wanted(*object)) ||
           std::ranges::any_of(field.children, [&wanted](const Field& child) { return anyObjectIn(child, wanted); });
}

using FieldNameList = std::vector<std::string_view>;

/// Of the long and the frequent, only these are told. Empty for all others.
FieldNameList tellingFieldsOf(const net::Message& message) {
    if (message.is<net::CreateObject>() || message.is<net::UpdateObject>()) {
        return {"physics", "position", "cell", "xyz", "weenie", "wcid", "item_type", "container", "wielder"};
    }
    if (message.is<net::UpdatePosition>() || message.is<net::PlayerTeleport>()) {
        return {"position", "cell", "xyz", "sequences", "teleport"};
    }
    return {};
}

bool isBookkeeping(std::string_view name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"flags", "wxyz", "params", "autonomous", "contact", "standing_long_jump", "trailer", "undecoded"});
    return std::ranges::find(names, name) != names.end() || name.ends_with("_flags") || name.ends_with("hold_key") ||
           name.ends_with("sequence") || name.ends_with("sequences");
}

QString shortValue(const Field& field) {
    if (const auto* number = std::get_if<float>(&field.value)) {
        return qformat("{:.4g}", *number);
    }
    if (const auto* number = std::get_if<double>(&field.value)) {
        return qformat("{:.6g}", *number);
    }
    if (field.shape != Field::Shape::Tuple) {
        return qstr(field.summary());
    }
    QStringList parts;
    for (const Field& part : field.children) {
        const auto* number = std::get_if<float>(&part.value);
        parts << (number ? qformat("{:.1f}", *number) : qstr(part.summary()));
    }
    return '[' + parts.join(' ') + ']';
}

class SummaryWriter {
public:
    SummaryWriter(const net::Message& message, const Field* subject, std::function<QString(ObjectId)> nameOf)
        : m_opcode(message.opcode()),
          m_only(tellingFieldsOf(message)),
          m_subject(subject),
          m_nameOf(std::move(nameOf)) {}

    void addChildren(const Field& parent) {
        constexpr int mostParts = 8;
        for (const Field& field : parent.children) {
            const bool told =
                m_only.empty() ? !isBookkeeping(field.name) : std::ranges::find(m_only, field.name) != m_only.end();
            if (told && &field != m_subject && m_parts.size() < mostParts) {
                add(parent.name, field);
            }
        }
    }

    QString line() const { return m_parts.join(" · "); }

private:
    void add(std::string_view parent, const Field& field) {
        if (field.shape == Field::Shape::Group || field.name == "actions") {
            addChildren(field);
        } else if (field.name == "xyz" && !m_parts.isEmpty()) {
            m_parts.last() += ' ' + shortValue(field); // after its cell
        } else if (const QString text = textOf(parent, field); !text.isEmpty()) {
            m_parts << text;
        }
    }

    QString textOf(std::string_view parent, const Field& field) const {
        const QString label = qstr(field.name).replace('_', ' ') + (parent == "sequences" ? " #" : " ");
        if (field.shape == Field::Shape::List) {
            return field.children.empty() ? QString() : label + QString::number(field.children.size());
        }
        if (const auto* text = std::get_if<std::string>(&field.value)) {
            constexpr int longest = 400;
            const QString words = qstr(*text).left(longest).simplified();
            return words.isEmpty() ? words : (field.name == "text" ? QString() : label) + "“" + words + "”";
        }
        if (const std::optional<ObjectId> object = objectIn(field)) {
            const QString name = m_nameOf(*object);
            return *object ? label + (name.isEmpty() ? qstr(*object) : name) : QString();
        }
        if (const std::string meaning = meaningOf(m_opcode, parent, field); !meaning.empty()) {
            const bool goesWithoutSaying = meaning == "State" || meaning == "NonCombat";
            return goesWithoutSaying ? QString() : (meaning == "none" ? label : QString()) + qstr(meaning);
        }
        return (field.name == "cell" ? QString() : label) + shortValue(field);
    }

    net::Opcode m_opcode;
    FieldNameList m_only;
    const Field* m_subject;
    std::function<QString(ObjectId)> m_nameOf;
    QStringList m_parts;
};

} // namespace

MessageSummary::MessageSummary(const net::Message& message) : m_message(message), m_body(message.describe()) {
    const std::size_t actionHeader = message.isAction() ? 12 : 4;
    const std::size_t header = message.isEvent() ? 16 : actionHeader;
    std::erase_if(m_body.children, [header](const Field& field) { return field.offset < header; });
    m_body.name.clear();
}

bool MessageSummary::impliesPlayer(const net::Message& message) {
    return message.known() && (message.isEvent() || message.isAction() || message.is<net::PlayerTeleport>() ||
                               message.name().starts_with("Private"));
}

const Field* MessageSummary::subjectField() const {
    const auto found = std::ranges::find_if(m_body.children, [](const Field& field) {
        return objectIn(field).value_or(ObjectId()) && field.name != "value" && field.name != "caster";
    });
    return found == m_body.children.end() ? nullptr : &*found;
}

ObjectId MessageSummary::subject(ObjectId player) const {
    if (const Field* field = subjectField()) {
        return objectIn(*field).value_or(ObjectId());
    }
    return impliesPlayer(m_message) ? player : ObjectId();
}

bool MessageSummary::mentions(const std::function<bool(ObjectId)>& wanted) const {
    return anyObjectIn(m_body, wanted);
}

QString MessageSummary::line(const std::function<QString(ObjectId)>& nameOf) const {
    if (!m_message.known()) {
        return qformat("{} · {}", m_message.opcode(), counted(std::ssize(m_message.bytes()), "byte"));
    }
    if (!m_message.problem().empty()) {
        return qstr(m_message.problem());
    }
    SummaryWriter writer(m_message, subjectField(), nameOf);
    writer.addChildren(m_body);
    return writer.line();
}

} // namespace ps::panels
