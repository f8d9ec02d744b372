"""Grades a Classroom 50 submission with gavel.

Put this file, an assignment.yaml and its problems in CLASSROOM/autograders/ASSIGNMENT/ of your
classroom50 repository. Students can read all of them.
"""

import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

# Your course's copy of gavel.jar, which is too large to lie beside this file.
GAVEL_JAR = "https://github.com/your-course/gavel/releases/latest/download/gavel.jar"

checkout = Path.cwd()
result = checkout / "result.json"
result.unlink(missing_ok=True)

with tempfile.TemporaryDirectory() as folder:
    jar, _ = urllib.request.urlretrieve(GAVEL_JAR, Path(folder) / "gavel.jar")
    gavel = subprocess.run(
        ["java", "-jar", jar, "check", "assignment.yaml", checkout, f"--report=classroom50={result}"],
        cwd=Path(__file__).parent,
    )

# gavel exits with 1 when a submission is not accepted, and so does a JVM that cannot start.
# Classroom 50 takes any exit code but 0 for a failure of the grader.
sys.exit(0 if gavel.returncode in (0, 1) and result.is_file() else 1)
