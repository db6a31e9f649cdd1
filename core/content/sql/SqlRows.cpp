#include "core/content/sql/SqlRows.h"

#include <algorithm>
#include <array>
#include <limits>

namespace ps::content {
namespace {

using Test = Condition::Test;

[[noreturn]] void failAsTooHard() {
    throw UnsupportedSql("its WHERE is more than comparisons of ids, types and positions, joined by AND");
}

void addOperand(Condition& condition, SqlLexer& lexer, const Schema& schema, const SqlNames& names) {
    if (lexer.peek().is("select")) {
        failAsTooHard();
    }
    const Column& tested = schema.columns[condition.column];
    const SqlValue value = readSqlValue(lexer, names);
    if (tested.type != Column::Type::Text) {
        condition.numbers.push_back(value.toNumber(tested.name));
    } else if (condition.test == Test::OneOf || condition.test == Test::NoneOf) {
        condition.texts.push_back(value.toText(tested.name));
    } else {
        failAsTooHard();
    }
}

void readComparison(std::vector<Condition>& conditions, SqlLexer& lexer, const Schema& schema, const SqlNames& names) {
    static constexpr std::array<std::pair<std::string_view, Test>, 7> signs{{{"=", Test::OneOf},
                                                                             {"<>", Test::NoneOf},
                                                                             {"!=", Test::NoneOf},
                                                                             {"<", Test::Less},
                                                                             {"<=", Test::AtMost},
                                                                             {">", Test::More},
                                                                             {">=", Test::AtLeast}}};
    const bool named = lexer.peek().kind == SqlToken::Kind::Word || lexer.peek().kind == SqlToken::Kind::QuotedName;
    const std::optional<std::size_t> tested = named ? schema.find(readSqlName(lexer)) : std::nullopt;
    if (!tested) {
        failAsTooHard();
    }
    const auto add = [&](Test test) {
        addOperand(conditions.emplace_back(Condition{*tested, test}), lexer, schema, names);
    };
    for (const auto& [sign, test] : signs) {
        if (lexer.accept(sign)) {
            add(test);
            return;
        }
    }
    if (lexer.accept("between")) {
        add(Test::AtLeast);
        if (!lexer.accept("and")) {
            failAt(lexer.peek(), "AND");
        }
        add(Test::AtMost);
        return;
    }
    const bool negated = lexer.accept("not");
    if (!lexer.accept("in") || !lexer.accept("(")) {
        failAsTooHard();
    }
    add(negated ? Test::NoneOf : Test::OneOf);
    while (lexer.accept(",")) {
        addOperand(conditions.back(), lexer, schema, names);
    }
    if (!lexer.accept(")")) {
        failAt(lexer.peek(), "a comma or a closing bracket");
    }
}

bool looksLikeDate(const SqlValue& value) {
    constexpr std::size_t longestBit = 4; // '\0'
    return value.kind == SqlValue::Kind::Text ? value.token.text.size() > longestBit
                                              : value.kind != SqlValue::Kind::Number;
}

} // namespace

ValueOrder orderByNames(const Schema& schema, std::span<const std::string> names) {
    ValueOrder order(schema.columns.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const auto kept = schema.find(names[i])) {
            order[*kept] = i;
        }
    }
    return order;
}

ValueOrder orderByShape(const Schema& schema, std::span<const SqlValue> values) {
    std::vector<std::string> names(schema.declared.begin(), schema.declared.end());
    if (names.back() == "last_modified" && !values.empty() && !looksLikeDate(values.back())) {
        names.pop_back();
    }
    for (const char* const optional : {"id", "landblock", "is_link_child"}) {
        if (names.size() > values.size()) {
            std::erase(names, optional);
        }
    }
    if (names.size() != values.size()) {
        throw Error("the row has {}, and {} has {}", counted(std::ssize(values), "value"), schema.name,
                    counted(std::ssize(schema.declared), "column"));
    }
    return orderByNames(schema, names);
}

void assignValue(TableRow& row, const Schema& schema, std::size_t column, const SqlValue& value) {
    const Column& target = schema.columns[column];
    if (target.type == Column::Type::Text) {
        row.text = value.toText(target.name);
        row.numbers[column] = 0;
    } else if (value.kind == SqlValue::Kind::Default && target.fallback) {
        row.numbers[column] = *target.fallback;
    } else {
        row.numbers[column] = value.toNumber(target.name);
    }
}

TableRow rowFromValues(const Schema& schema, const ValueOrder& order, std::span<const SqlValue> values) {
    TableRow row{.numbers = std::vector<double>(order.size())};
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (order[i]) {
            assignValue(row, schema, i, values[*order[i]]);
        } else {
            row.numbers[i] = schema.columns[i].fallback.value_or(std::numeric_limits<double>::quiet_NaN());
        }
    }
    return row;
}

std::vector<Condition> readConditions(SqlLexer& lexer, const Schema& schema, const SqlNames& names) {
    std::vector<Condition> conditions;
    if (lexer.accept("where")) {
        int open = 0; // with only AND, brackets change nothing
        do {
            while (lexer.accept("(")) {
                ++open;
            }
            readComparison(conditions, lexer, schema, names);
            while (open > 0 && lexer.accept(")")) {
                --open;
            }
        } while (lexer.accept("and"));
    }
    for (const char* const more : {"or", "xor", "limit", "order", "using"}) {
        if (lexer.peek().is(more)) {
            failAsTooHard();
        }
    }
    return conditions;
}

std::string readSqlName(SqlLexer& lexer) {
    std::string name;
    do {
        const SqlToken::Kind kind = lexer.peek().kind;
        if (kind != SqlToken::Kind::Word && kind != SqlToken::Kind::QuotedName &&
            !(kind == SqlToken::Kind::String && lexer.peek().text[0] == '"')) {
            failAt(lexer.peek(), "a name");
        }
        name = lexer.take().name();
    } while (lexer.accept("."));
    return name;
}

} // namespace ps::content
