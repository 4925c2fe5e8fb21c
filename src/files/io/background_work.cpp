#include "background_work.h"

#include <utility>

namespace cardmatch {

BackgroundWork::BackgroundWork(int threads, QObject* keeper) : pool_(new QThreadPool(keeper)) {
    pool_->setMaxThreadCount(threads);
    pool_->setExpiryTimeout(-1);
    if (keeper != nullptr) {
        lease_.reset(pool_.data(), [pool = pool_](QThreadPool*) {
            if (pool) {
                pool->deleteLater();
            }
        });
    } else {
        lease_.reset(pool_.data());
    }
}

BackgroundWork::~BackgroundWork() {
    cancel();
    if (pool_ && pool_->parent() == nullptr) {
        pool_->waitForDone();
    }
}

void BackgroundWork::cancel() {
    if (pool_) {
        pool_->clear();
    }
    *std::exchange(cancelled_, std::make_shared<Cancelled>()) = true;
}

} // namespace cardmatch
