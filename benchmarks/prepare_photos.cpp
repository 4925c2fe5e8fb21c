// Imports a folder of pictures and does nothing else, so that its peak memory is the import's.
// Usage: prepare-photos FOLDER OUT_FOLDER [CORES]

#include "find_pictures.h"
#include "prepare_pictures.h"

#include <QGuiApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace cardmatch;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int cores = arguments.size() > 3 ? arguments[3].toInt() : QThread::idealThreadCount();
    int status = 0;
    QHash<QString, bool> seen;
    for (const PreparedPicture& picture : preparePictures(findPictures({arguments.value(1)}).files,
                                                          arguments.value(2), {}, {}, cores)) {
        if (picture.file.isEmpty() || std::exchange(seen[picture.file], true)) {
            std::cerr << picture.source.toStdString() << ": "
                      << (picture.file.isEmpty() ? picture.problem.toStdString() : "a copy")
                      << '\n';
            status = 1;
        }
    }
    return status;
}
