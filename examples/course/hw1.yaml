name: Homework 1
problems:
  - {problem: stairs, weight: 50}
  - {problem: words, weight: 40}
by-hand: {design: 10}
due: 2099-01-15 23:59 Europe/Berlin
closes: 2099-01-20 23:59 Europe/Berlin
late: {per-day: 10%, grace: 15m}
attempts: {most: 20}
visibility: visible
