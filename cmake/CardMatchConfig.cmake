include("${CMAKE_CURRENT_LIST_DIR}/CardMatchTargets.cmake")
