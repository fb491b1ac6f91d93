from psi_tasks.cli import main

main()
