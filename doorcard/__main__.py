from doorcard.cli import main

main()
