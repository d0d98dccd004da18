# The HTML report in Chromium. The test is skipped where that or Playwright is not installed.
add_executable(sample_pages sample_pages.cpp)
target_link_libraries(sample_pages PRIVATE test_support)
add_test(NAME browser.report COMMAND python ${CMAKE_CURRENT_SOURCE_DIR}/report_test.py)
set_tests_properties(
  browser.report PROPERTIES LABELS browser SKIP_RETURN_CODE 77 TIMEOUT 300 COST 20
                            ENVIRONMENT SAMPLE_PAGES=$<TARGET_FILE:sample_pages>)
