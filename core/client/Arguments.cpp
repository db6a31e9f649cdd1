#include "core/client/Arguments.h"

#include "core/base/Error.h"
#include "core/base/Numbers.h"
#include "core/base/QtText.h"

namespace ps::client {

Arguments::Arguments(const CommandHelp& command, const QString& text)
    : m_command(command), m_text(text), m_words(text.simplified().split(' ', Qt::SkipEmptyParts)) {}

void Arguments::expectCount(int least, int most) const {
    if (count() < least || count() > most) {
        reject();
    }
}

float Arguments::number(int index, std::string_view name, float least, float most) const {
    bool read = false;
    const float value = m_words.value(index).toFloat(&read);
    if (!read || !(value >= least && value <= most)) {
        throw Error("expected {} to be a number from {} to {}, not '{}'{}", name, least, most, m_words.value(index),
                    commaAdvice(m_words.value(index)));
    }
    return value;
}

int Arguments::whole(int index, std::string_view name, int least, int most) const {
    bool read = false;
    const int value = m_words.value(index).toInt(&read);
    if (!read || value < least || value > most) {
        throw Error("expected {} to be a whole number from {} to {}, not '{}'{}", name, least, most,
                    m_words.value(index), commaAdvice(m_words.value(index)));
    }
    return value;
}

void Arguments::reject() const {
    throw Error("expected: {}{}{}", m_command.name, m_command.arguments.empty() ? "" : " ", m_command.arguments);
}

} // namespace ps::client
