#include "window_tests.h"

#include <QApplication>
#include <QTest>

std::map<std::string, cardmatch::TestMaker>& cardmatch::windowTests() {
    static std::map<std::string, TestMaker> tests;
    return tests;
}

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = QApplication::arguments();
    const auto& tests = cardmatch::windowTests();
    const auto found = tests.find(arguments.value(1).toStdString());
    if (found == tests.end()) {
        qWarning("Usage: window_test NAME [QT_TEST_OPTION...] runs NAME_test.cpp.");
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(found->second().get(), arguments);
}
