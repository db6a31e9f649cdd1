#include "core/content/sql/SqlReader.h"

#include "core/content/sql/SqlRows.h"

#include <algorithm>
#include <array>

namespace ps::content {
namespace {

using OnDuplicate = Database::OnDuplicate;

/// Statements that change no row.
constexpr std::array harmlessVerbs{"alter", "analyze",  "begin",  "commit", "create", "flush",  "grant",
                                   "lock",  "optimize", "select", "show",   "start",  "unlock", "use"};
constexpr std::array changingVerbs{"insert", "replace", "delete", "update", "set", "truncate", "drop"};

bool isOneOf(const SqlToken& token, std::span<const char* const> words) {
    return std::ranges::any_of(words, [&token](const char* word) { return token.is(word); });
}

bool startsStatement(std::string_view rest) {
    const SqlToken first{SqlToken::Kind::Word, rest.substr(0, rest.substr(0, 10).find_first_of(" \t\r\n"))};
    return isOneOf(first, changingVerbs);
}

bool startsRowOrStatement(std::string_view rest) {
    return rest.starts_with('(') || rest.starts_with(", (") || rest.starts_with(",(") || startsStatement(rest);
}

class SqlFileReader {
public:
    SqlFileReader(std::string_view text, Database& database) : m_lexer(text), m_database(database) {}

    bool read() {
        bool anyStatement = false;
        while (m_lexer.peek().kind != SqlToken::Kind::End) {
            if (m_lexer.accept(";")) {
                continue;
            }
            m_start = m_lexer.peek();
            anyStatement = anyStatement || isOneOf(m_start, changingVerbs);
            try {
                readStatement();
            } catch (const UnsupportedSql& error) {
                refuse(error, m_start.line);
                skipStatement();
            } catch (const Error& error) {
                refuse(error, m_start.line);
                m_lexer.resumeAfter(m_start, startsStatement);
            }
        }
        return anyStatement;
    }

private:
    struct Insertion {
        const Schema* schema = nullptr; ///< Null for a table whose rows are only counted.
        std::vector<std::string> columns;
        ValueOrder order;
        OnDuplicate onDuplicate = OnDuplicate::Insert;
    };

    struct ValuesRow {
        std::vector<SqlValue> values;
        int line = 0;
    };

    void readStatement() {
        const SqlToken verb = m_lexer.take();
        if (verb.is("insert") || verb.is("replace")) {
            readInsert(verb.is("replace") ? OnDuplicate::Replace : OnDuplicate::Insert);
        } else if (verb.is("delete")) {
            readDelete();
        } else if (verb.is("update")) {
            readUpdate();
        } else if (verb.is("set")) {
            readSet();
        } else if (verb.is("truncate") || verb.is("drop")) {
            readTruncate();
        } else if (verb.is("delimiter")) {
            skipProcedures();
        } else if (verb.is("call") || verb.is("source") || verb.is("load") || verb.is("rollback") || verb.is("with")) {
            throw UnsupportedSql("only a database can run {}", verb.text);
        } else if (isOneOf(verb, harmlessVerbs)) {
            skipStatement();
        } else {
            failAt(verb, "a statement, such as INSERT or DELETE");
        }
    }

    bool atStatementEnd() const { return m_lexer.peek().is(";") || m_lexer.peek().kind == SqlToken::Kind::End; }

    void skipStatement() {
        while (!atStatementEnd()) {
            m_lexer.take();
        }
    }

    /// What is defined between two DELIMITER lines runs only when it is called.
    void skipProcedures() {
        while (!m_lexer.accept("delimiter") && m_lexer.peek().kind != SqlToken::Kind::End) {
            m_lexer.take();
        }
    }

    void expect(std::string_view symbol, std::string_view expected) {
        if (!m_lexer.accept(symbol)) {
            failAt(m_lexer.peek(), expected);
        }
    }

    /// A statement that only lacks its semicolon is refused, but still counts, so that nothing follows from the slip.
    void endStatement() {
        if (isOneOf(m_lexer.peek(), changingVerbs)) {
            refuse(Error("a semicolon is missing before line {}", m_lexer.peek().line), m_start.line);
        } else if (!atStatementEnd()) {
            failAt(m_lexer.peek(), "a semicolon");
        }
    }

    /// Whether IGNORE is among them.
    bool readModifiers() {
        static constexpr std::array modifiers{"low_priority", "high_priority", "delayed", "quick", "ignore", "into"};
        bool ignore = false;
        while (isOneOf(m_lexer.peek(), modifiers)) {
            ignore = m_lexer.take().is("ignore") || ignore;
        }
        return ignore;
    }

    void readInsert(OnDuplicate onDuplicate) {
        Insertion insertion{.onDuplicate = readModifiers() ? OnDuplicate::Ignore : onDuplicate};
        insertion.schema = schemaNamed(readSqlName(m_lexer));
        if (m_lexer.accept("(") && !m_lexer.peek().is("select")) {
            do {
                insertion.columns.push_back(readSqlName(m_lexer));
            } while (m_lexer.accept(","));
            expect(")", "a comma or a closing bracket among the columns");
        }
        std::vector<ValuesRow> rows;
        if (m_lexer.accept("set")) {
            rows.push_back(readAssignedRow(insertion));
        } else if (!m_lexer.peek().is("values") && !m_lexer.peek().is("value")) {
            skipInsertFromQuery(insertion);
            return;
        }
        if (insertion.schema != nullptr) {
            insertion.order = orderByNames(*insertion.schema, insertion.columns);
        }
        const bool ended = rows.empty() && !readRows(insertion, rows);
        if (m_lexer.peek().is("on") || m_lexer.peek().is("as")) {
            insertion.onDuplicate = OnDuplicate::Update;
            skipStatement();
        }
        for (const ValuesRow& row : rows) {
            insertRow(insertion, row, &row == rows.data());
        }
        if (!ended) {
            endStatement();
        }
    }

    void skipInsertFromQuery(const Insertion& insertion) {
        if (!m_lexer.peek().is("select") && !m_lexer.peek().is("(") && !m_lexer.peek().is("with")) {
            failAt(m_lexer.peek(), "VALUES");
        }
        if (insertion.schema != nullptr) {
            throw UnsupportedSql("it takes its rows from a query, which only a database can run");
        }
        skipStatement();
    }

    ValuesRow readAssignedRow(Insertion& insertion) {
        ValuesRow row{.line = m_start.line};
        insertion.columns.clear();
        do {
            insertion.columns.push_back(readSqlName(m_lexer));
            expect("=", "=");
            row.values.push_back(readSqlValue(m_lexer, m_names));
        } while (m_lexer.accept(","));
        return row;
    }

    /// False if it had to go on to the next statement to find its feet.
    bool readRows(const Insertion& insertion, std::vector<ValuesRow>& rows) {
        m_lexer.take();
        do {
            const SqlToken opening = m_lexer.peek();
            ValuesRow row{.line = opening.line};
            try {
                row.values.reserve(insertion.columns.size());
                expect("(", "a row in brackets");
                do {
                    row.values.push_back(readSqlValue(m_lexer, m_names));
                } while (m_lexer.accept(","));
                expect(")", "a comma or a closing bracket");
                rows.push_back(std::move(row));
            } catch (const Error& error) {
                refuseRow(error, insertion, row);
                if (!isOneOf(opening, changingVerbs)) {
                    m_lexer.resumeAfter(opening, startsRowOrStatement);
                }
                if (!m_lexer.peek().is(",") && !m_lexer.peek().is("(")) {
                    return false;
                }
                m_lexer.accept(",");
                continue;
            }
            if (m_lexer.peek().is("(")) {
                refuse(Error("a comma is missing before this row"), m_lexer.peek().line);
            } else if (!m_lexer.accept(",")) {
                return true;
            }
        } while (true);
    }

    void insertRow(const Insertion& insertion, const ValuesRow& row, bool first) {
        try {
            if (!insertion.columns.empty() && row.values.size() != insertion.columns.size()) {
                throw Error("the row has {} for {}", counted(std::ssize(row.values), "value"),
                            counted(std::ssize(insertion.columns), "column"));
            }
            if (insertion.schema == nullptr) {
                return;
            }
            const Schema& schema = *insertion.schema;
            TableRow made = insertion.columns.empty()
                                ? rowFromValues(schema, orderByShape(schema, row.values), row.values)
                                : rowFromValues(schema, insertion.order, row.values);
            made.source = m_database.lineAt(row.line);
            noteSubject(schema.table, made.id(0));
            const std::uint32_t id = m_database.insert(schema.table, std::move(made), insertion.onDuplicate);
            if (first && schema.countsUp) {
                m_names["last_insert_id"] = {SqlValue::Kind::Number, static_cast<double>(id)};
            }
        } catch (const Error& error) {
            refuseRow(error, insertion, row);
        }
    }

    void readDelete() {
        readModifiers();
        const bool plain = m_lexer.accept("from");
        const Schema* const schema = schemaNamed(readSqlName(m_lexer));
        if (!plain || schema == nullptr || (!m_lexer.peek().is("where") && !atStatementEnd())) {
            skipOtherChange(schema);
            return;
        }
        const std::vector<Condition> conditions = readConditions(m_lexer, *schema, m_names);
        if (conditions.size() == 1 && conditions[0].numbers.size() == 1) {
            const std::uint32_t id = TableRow{conditions[0].numbers}.id(0);
            if (schema->table == Table::Instance && conditions[0].column == column::landblock) {
                m_subject = {.landblock = LandblockId::fromKey(static_cast<std::uint16_t>(id))};
            } else if (schema->table == Table::Weenie && conditions[0].column == 0) {
                m_subject = {.weenie = WeenieId(id)};
            }
        }
        endStatement();
        m_database.remove(schema->table, conditions);
    }

    /// One with aliases or joins, or of a table that is not ours.
    void skipOtherChange(const Schema* named) {
        bool ours = named != nullptr;
        for (bool filtering = false; !atStatementEnd();) {
            if (filtering && (m_lexer.peek().is("insert") || m_lexer.peek().is("delete"))) {
                endStatement();
                break;
            }
            const SqlToken token = m_lexer.take();
            filtering = filtering || token.is("where") || token.is("set");
            ours = ours || (!filtering && schemaNamed(token.name()) != nullptr);
        }
        if (ours) {
            throw UnsupportedSql("it names its table by an alias or a join, which only a database can follow");
        }
    }

    void readUpdate() {
        readModifiers();
        const Schema* const schema = schemaNamed(readSqlName(m_lexer));
        if (schema == nullptr || !m_lexer.accept("set")) {
            skipOtherChange(schema);
            return;
        }
        // The values may name a row's columns, so they are read again for each row.
        const SqlLexer assignments = m_lexer;
        if (!assign(m_lexer, *schema, nullptr)) {
            skipStatement();
            return;
        }
        const std::vector<Condition> conditions = readConditions(m_lexer, *schema, m_names);
        endStatement();
        for (const Database::Key& key : m_database.select(schema->table, conditions)) {
            TableRow row = m_database.rows(schema->table).at(key);
            SqlLexer again = assignments;
            assign(again, *schema, &row);
            row.source = m_database.lineAt(m_start.line);
            m_database.update(schema->table, key, std::move(row));
        }
    }

    /// Whether any column that we keep is among those assigned.
    bool assign(SqlLexer& lexer, const Schema& schema, TableRow* row) const {
        bool kept = false;
        do {
            const std::optional<std::size_t> target = schema.find(readSqlName(lexer));
            if (!lexer.accept("=")) {
                failAt(lexer.peek(), "=");
            }
            SqlNames names = m_names;
            for (std::size_t i = 0; row != nullptr && i < schema.columns.size(); ++i) {
                const bool text = schema.columns[i].type == Column::Type::Text;
                names[std::string(schema.columns[i].name)] = {text ? SqlValue::Kind::Unknown : SqlValue::Kind::Number,
                                                              row->numbers[i]};
            }
            const SqlValue value = readSqlValue(lexer, names);
            if (target && row != nullptr) {
                assignValue(*row, schema, *target, value);
            }
            kept = kept || target.has_value();
        } while (lexer.accept(","));
        return kept;
    }

    void readSet() {
        do {
            const SqlToken variable = m_lexer.peek();
            if (variable.kind != SqlToken::Kind::Variable || variable.text == "@") { // a setting of the connection
                skipStatement();
                return;
            }
            m_lexer.take();
            if (!m_lexer.accept(":=")) {
                expect("=", "=");
            }
            const bool setting = m_lexer.peek().text == "@";
            m_names[variable.name()] = setting ? SqlValue{SqlValue::Kind::Unknown} : readSqlValue(m_lexer, m_names);
            if (setting) {
                skipStatement();
            }
        } while (m_lexer.accept(","));
        endStatement();
    }

    void readTruncate() {
        while (!atStatementEnd()) {
            if (const Schema* const schema = schemaNamed(m_lexer.take().name())) {
                m_database.remove(schema->table, {});
            } else if (m_lexer.peek().is("on")) { // an index of the table
                skipStatement();
            }
        }
    }

    void noteSubject(Table table, std::uint32_t firstColumn) {
        if (table == Table::Weenie || schemaOf(table).parent == Table::Weenie) {
            m_subject = {.weenie = WeenieId(firstColumn)};
        } else if (table == Table::Instance) {
            m_subject.weenie = {};
        }
    }

    void refuse(const Error& error, int line, ObjectId guid = {}) {
        m_database.refuse({.cause = error.what(),
                           .source = m_database.lineAt(line),
                           .onlyUnsupported = dynamic_cast<const UnsupportedSql*>(&error) != nullptr,
                           .guid = guid,
                           .weenie = m_subject.weenie,
                           .landblock = m_subject.landblock});
    }

    void refuseRow(const Error& error, const Insertion& insertion, const ValuesRow& row) {
        const auto idAt = [&](std::size_t kept) {
            const std::size_t index = insertion.order[kept].value_or(kept == 0 ? 0 : row.values.size());
            const bool known = index < row.values.size() && row.values[index].kind == SqlValue::Kind::Number;
            return known ? TableRow{{row.values[index].number}}.id(0) : 0;
        };
        ObjectId guid;
        if (insertion.schema != nullptr && insertion.schema->table == Table::Instance) {
            guid = ObjectId(idAt(column::guid));
            const CellId cell(idAt(column::instancePosition));
            m_subject = {.landblock = m_subject.landblock || !cell ? m_subject.landblock : cell.landblock()};
        } else if (insertion.schema != nullptr && !insertion.columns.empty() && idAt(0) != 0) {
            noteSubject(insertion.schema->table, idAt(0));
        }
        refuse(error, row.line, guid);
    }

    /// What the file is defining at the moment, to which a fault is laid.
    struct Subject {
        WeenieId weenie;
        std::optional<LandblockId> landblock;
    };

    SqlLexer m_lexer;
    Database& m_database;
    SqlToken m_start; ///< Of the statement.
    SqlNames m_names;
    Subject m_subject;
};

} // namespace

bool readSql(std::string_view text, Database& database) {
    return SqlFileReader(text, database).read();
}

} // namespace ps::content
