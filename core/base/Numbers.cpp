#include "core/base/Numbers.h"

#include "core/base/QtText.h"

#include <QRegularExpression>

namespace ps {
namespace {

const QRegularExpression& commaNumber() {
    // Map coordinates may be joined by a comma too: 42,1N,33,6E.
    static const QRegularExpression pattern(
        R"((?<![\w.+-])(?:(?<!\S,)|(?<=\d[nsew],))([+-]?\d{1,5}),(\d+)(?![\d.x]|,\S))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

} // namespace

std::optional<QString> firstDecimalComma(const QString& text) {
    const QRegularExpressionMatch match = commaNumber().match(text);
    return match.hasMatch() ? std::optional(match.captured()) : std::nullopt;
}

QString withDecimalPoints(QString text) {
    return text.replace(commaNumber(), R"(\1.\2)");
}

std::string commaAdvice(const QString& word) {
    static const QRegularExpression thousands(R"(^[+-]?[1-9]\d{0,2}(,\d{3})+$)");
    const bool decimal = firstDecimalComma(word) == word;
    if (thousands.match(word).hasMatch()) {
        return fmt::format(". A comma is not read in a number: write {}{}", QString(word).remove(','),
                           decimal ? ", or " + withDecimalPoints(word) + " for a decimal comma" : QString());
    }
    return decimal
               ? fmt::format(". It has a decimal comma, where numbers here take a point: {}", withDecimalPoints(word))
               : std::string();
}

} // namespace ps
