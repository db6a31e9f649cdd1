#pragma once

#include <QString>

#include <optional>
#include <string>

namespace ps {

/// The first number in the text that is written with a decimal comma, as "12,5". Commas in a row, as in "1,2,3", and
/// those before a space part values instead.
std::optional<QString> firstDecimalComma(const QString& text);

/// With a point for each such comma.
QString withDecimalPoints(QString text);

/// For the end of an error about a word that is no number: what to write instead if a comma is the cause, else empty.
std::string commaAdvice(const QString& word);

} // namespace ps
