print("합")
# expect: CE
# hint: save it as UTF-8
# saved: EUC-KR
