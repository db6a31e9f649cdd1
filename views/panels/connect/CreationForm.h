#pragma once

#include <QWidget>

#include <memory>

class QComboBox;
class QLabel;
class QLineEdit;

namespace ps::client {
struct CharacterChoice;
struct CreationTables;
} // namespace ps::client

namespace ps::dat {
class GameData;
}

namespace ps::net {
struct CharacterCreate;
}

namespace ps::panels {

/// Name, heritage, sex and template of a new character, and what they come to.
class CreationForm : public QWidget {
public:
    CreationForm();
    ~CreationForm() override;

    /// Starts afresh. Throws an Error if no character can be made from that data.
    void offer(const dat::GameData& files);

    /// With other looks each time. Throws an Error if the name will not do.
    net::CharacterCreate request() const;

private:
    client::CharacterChoice choice() const;
    void listForHeritage();
    void showOutcome();

    std::unique_ptr<const client::CreationTables> m_tables;
    QLineEdit* m_name;
    QComboBox* m_heritage;
    QComboBox* m_sex;
    QComboBox* m_profession;
    QLabel* m_outcome;
};

} // namespace ps::panels
