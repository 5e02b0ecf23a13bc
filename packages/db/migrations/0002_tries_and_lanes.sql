DROP INDEX "runs_queue";--> statement-breakpoint
DROP INDEX "runs_parent_queue";--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "current_try" json;--> statement-breakpoint
CREATE INDEX "runs_queue" ON "runs" USING btree ((case when status = 'queued' and trigger = 'schedule' and parent_id is null then 1 else 0 end),"position") WHERE "runs"."status" in ('queued', 'running', 'waiting');--> statement-breakpoint
CREATE INDEX "runs_parent_queue" ON "runs" USING btree ((case when status = 'queued' and trigger = 'schedule' and parent_id is null then 1 else 0 end),"position") WHERE "runs"."status" in ('queued', 'running', 'waiting') and "runs"."kind" in ('plan', 'sweep', 'backfill');