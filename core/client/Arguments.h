#pragma once

#include <QStringList>

namespace ps::client {

/// How a console command is written, for help and completion.
struct CommandHelp {
    std::string_view name;
    std::string_view arguments;
    std::string_view summary;
};

/// What follows a console command's name.
class Arguments {
public:
    Arguments(const CommandHelp& command, const QString& text);

    std::string text() const { return m_text.toStdString(); }
    int count() const { return static_cast<int>(m_words.size()); }

    /// In lower case; empty if there are fewer.
    QString word(int index) const { return m_words.value(index).toLower(); }

    /// The words from that one on.
    std::string from(int index) const { return m_words.mid(index).join(' ').toStdString(); }

    /// Up to the first word that begins with #.
    Arguments withoutComment() const { return {m_command, (' ' + m_text.simplified()).section(" #", 0, 0).trimmed()}; }

    // These throw an Error that says what was expected.
    void expectCount(int least, int most = std::numeric_limits<int>::max()) const;
    float number(int index, std::string_view name, float least, float most) const;
    int whole(int index, std::string_view name, int least, int most) const;
    [[noreturn]] void reject() const;

private:
    const CommandHelp& m_command;
    QString m_text;
    QStringList m_words;
};

} // namespace ps::client
