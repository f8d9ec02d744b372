# In this version of the format every accepted test has a score.txt, and nothing else has one.
score=$(cat "$3/score.txt" 2>/dev/null)
share=$(cat "$3/score_multiplier.txt" 2>/dev/null)
rm -f "$3/score.txt" "$3/score_multiplier.txt"
if [ $code = 42 ]; then
  # It is Python that is sure to be on a judge, and can multiply.
  python3 -c 'import sys; most, score, share, unit = sys.argv[1:]; print(min(float(most), float(score) * float(unit) if score else float(most) * float(share or 1)))' \
    "$4" "$score" "$share" "$5" >"$3/score.txt"
fi
