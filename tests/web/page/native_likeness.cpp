// Prints texts and their likeness as JSON, for same_games.test.js to compare with a browser's.

#include "sides.h"

#include <iostream>
#include <nlohmann/json.hpp>

int main() {
    nlohmann::json all;
    for (char32_t point = 0; point <= QChar::LastValidCodePoint; ++point) {
        // A browser may know characters that this Qt does not.
        const QChar::Category category = QChar::category(point);
        if (category == QChar::Other_NotAssigned || category == QChar::Other_Surrogate ||
            category == QChar::Other_PrivateUse) {
            continue;
        }
        const std::string one = QStringView(QChar::fromUcs4(point)).toString().toStdString();
        for (const std::string& text :
             {one, std::string(" ").append(one).append("A").append(one).append("\u0301Σ ")}) {
            all.push_back(nlohmann::json::array({text, cardmatch::plainText(text)}));
        }
    }
    std::cout << all << '\n';
}
